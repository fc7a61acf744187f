"""Has DeepLabCut convert a multi-animal table to its own HDF5 file, and saves the numbers in that: TABLE OUT.npy"""

import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from deeplabcut.utils import auxiliaryfunctions, conversioncode

output = Path(sys.argv[2])
project = output.with_suffix("")
table = project / "labeled-data/video/CollectedData_model.csv"
table.parent.mkdir(parents=True)
shutil.copy(sys.argv[1], table)
settings = {"scorer": "model", "project_path": str(project), "video_sets": {"video.mp4": {"crop": "0, 800, 0, 800"}}}
auxiliaryfunctions.write_plainconfig(str(project / "config.yaml"), settings)
conversioncode.convertcsv2h5(project / "config.yaml", userfeedback=False)
converted = pd.read_hdf(table.with_suffix(".h5"))
animals = converted.columns.unique("individuals")
np.save(output, np.stack([converted.xs(each, level="individuals", axis=1) for each in animals], axis=1))
