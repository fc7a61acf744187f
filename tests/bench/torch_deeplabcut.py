"""Has DeepLabCut convert a multi-animal table to its own HDF5 file, and saves the numbers in that: TABLE OUT.npy"""

import re
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from deeplabcut.utils import auxiliaryfunctions, conversioncode

output = Path(sys.argv[2])
project = output.with_suffix("")
table = project / "labeled-data/video/CollectedData_model.csv"
table.parent.mkdir(parents=True)
# DeepLabCut reads only tables of labels, whose rows name images. Its own tables of videos number them, as these do.
table.write_text(re.sub(r"(?m)^(\d+),", r"labeled-data/video/img\1.png,", Path(sys.argv[1]).read_text()))
settings = {"scorer": "model", "project_path": str(project), "video_sets": {"video.mp4": {"crop": "0, 800, 0, 800"}}}
auxiliaryfunctions.write_plainconfig(str(project / "config.yaml"), settings)
conversioncode.convertcsv2h5(project / "config.yaml", userfeedback=False)
converted = pd.read_hdf(table.with_suffix(".h5"))
animals = converted.columns.unique("individuals")
np.save(output, np.stack([converted.xs(each, level="individuals", axis=1) for each in animals], axis=1))
