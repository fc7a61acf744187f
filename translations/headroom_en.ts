<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%Ln images and their labels are in %1.</source>
        <translation>
            <numerusform>%Ln image and its labels are in %1.</numerusform>
            <numerusform>%Ln images and their labels are in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checkpoint of step %1, on %Ln images, of which it was trained on %2:</source>
        <translation>
            <numerusform>The checkpoint of step %1, on %Ln image, of which it was trained on %2:</numerusform>
            <numerusform>The checkpoint of step %1, on %Ln images, of which it was trained on %2:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images for the task “%1”, in the format “%2”:</source>
        <translation>
            <numerusform>%Ln image for the task “%1”, in the format “%2”:</numerusform>
            <numerusform>%Ln images for the task “%1”, in the format “%2”:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %1, in %Ln images</source>
        <translation>
            <numerusform>Objects: %1, in %Ln image</numerusform>
            <numerusform>Objects: %1, in %Ln images</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln steps take about %1.</source>
        <translation>
            <numerusform>Its %Ln step takes about %1.</numerusform>
            <numerusform>Its %Ln steps take about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training %1 (%2 parameters) at %3×%4 for %Ln steps on %5.</source>
        <translation>
            <numerusform>Training %1 (%2 parameters) at %3×%4 for %Ln step on %5.</numerusform>
            <numerusform>Training %1 (%2 parameters) at %3×%4 for %Ln steps on %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracks: %1, over %Ln frames, in %2</source>
        <translation>
            <numerusform>Tracks: %1, over %Ln frame, in %2</numerusform>
            <numerusform>Tracks: %1, over %Ln frames, in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>has the value “%1” in %Ln pixels, and all masks together in %2. It is kept as a class; if it is a slip, merge it with rename=%1:%3</source>
        <translation>
            <numerusform>has the value “%1” in %Ln pixel, and all masks together in %2. It is kept as a class; if it is a slip, merge it with rename=%1:%3</numerusform>
            <numerusform>has the value “%1” in %Ln pixels, and all masks together in %2. It is kept as a class; if it is a slip, merge it with rename=%1:%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: has %Ln pages, but its image has %2</source>
        <translation>
            <numerusform>%1: has %Ln page, but its image has %2</numerusform>
            <numerusform>%1: has %Ln pages, but its image has %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %Ln numbers, where a box has a class and four more</source>
        <translation>
            <numerusform>there is %Ln number, where a box has a class and four more</numerusform>
            <numerusform>there are %Ln numbers, where a box has a class and four more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln numbers follow the box, where %1 keypoints have %2</source>
        <translation>
            <numerusform>%Ln number follows the box, where %1 keypoints have %2</numerusform>
            <numerusform>%Ln numbers follow the box, where %1 keypoints have %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its %1 frames could be read.</source>
        <translation>
            <numerusform>Only %Ln of its %1 frames could be read.</numerusform>
            <numerusform>Only %Ln of its %1 frames could be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The prediction was cut short. Its first %Ln results are in %1.</source>
        <translation>
            <numerusform>The prediction was cut short. Its %Ln result is in %1.</numerusform>
            <numerusform>The prediction was cut short. Its first %Ln results are in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model puts “%1” %Ln pixels away.</source>
        <translation>
            <numerusform>The model puts “%1” %Ln pixel away.</numerusform>
            <numerusform>The model puts “%1” %Ln pixels away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of the %1 ranks have work, since they share out a batch of %2 in groups of %3. A larger batch or a smaller norm_group would use all.</source>
        <translation>
            <numerusform>Only %Ln of the %1 ranks has work, since they share out a batch of %2 in groups of %3. A larger batch or a smaller norm_group would use all.</numerusform>
            <numerusform>Only %Ln of the %1 ranks have work, since they share out a batch of %2 in groups of %3. A larger batch or a smaller norm_group would use all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use ghost batch norm over %Ln images. The statistics get noisier.</source>
        <translation>
            <numerusform>Use ghost batch norm over %Ln image. The statistics get noisier.</numerusform>
            <numerusform>Use ghost batch norm over %Ln images. The statistics get noisier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The network gets smaller too, with %Ln levels in place of %1.</source>
        <translation>
            <numerusform>The network gets smaller too, with %Ln level in place of %1.</numerusform>
            <numerusform>The network gets smaller too, with %Ln levels in place of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln levels. The network takes in less of the image at once.</source>
        <translation>
            <numerusform>Use %Ln level. The network takes in less of the image at once.</numerusform>
            <numerusform>Use %Ln levels. The network takes in less of the image at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is time for %Ln steps.</source>
        <translation>
            <numerusform>There is time for %Ln step.</numerusform>
            <numerusform>There is time for %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checkpoint of step %1, on %Ln images of %2, of which it was trained on %3. Made by Headroom %4 on %5.</source>
        <translation>
            <numerusform>The checkpoint of step %1, on %Ln image of %2, of which it was trained on %3. Made by Headroom %4 on %5.</numerusform>
            <numerusform>The checkpoint of step %1, on %Ln images of %2, of which it was trained on %3. Made by Headroom %4 on %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run has stopped early, after %Ln validations without a better score. To go on, resume it with patience=0.</source>
        <translation>
            <numerusform>The run has stopped early, after %Ln validation without a better score. To go on, resume it with patience=0.</numerusform>
            <numerusform>The run has stopped early, after %Ln validations without a better score. To go on, resume it with patience=0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more changes.</source>
        <translation>
            <numerusform>There is %Ln more change.</numerusform>
            <numerusform>There are %Ln more changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instances that fit none of the %Ln animals have the track -1, and are not measured (%1). If there are more animals, raise their number.</source>
        <translation>
            <numerusform>Instances that do not fit the %Ln animal have the track -1, and are not measured (%1). If there are more animals, raise their number.</numerusform>
            <numerusform>Instances that fit none of the %Ln animals have the track -1, and are not measured (%1). If there are more animals, raise their number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first layer is adapted from RGB to %Ln channels.</source>
        <translation>
            <numerusform>The first layer is adapted from RGB to %Ln channel.</numerusform>
            <numerusform>The first layer is adapted from RGB to %Ln channels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files like this one are left out, since they are named like the masks or flows of images beside them.</source>
        <translation>
            <numerusform>%Ln file is left out, since it is named like the mask or flows of an image beside it.</numerusform>
            <numerusform>%Ln files like this one are left out, since they are named like the masks or flows of images beside them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::DataPage</name>
    <message numerus="yes">
        <source>%Ln images, each of one class</source>
        <translation>
            <numerusform>%Ln image, of one class</numerusform>
            <numerusform>%Ln images, each of one class</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with masks</source>
        <translation>
            <numerusform>%Ln image with a mask</numerusform>
            <numerusform>%Ln images with masks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with boxes</source>
        <translation>
            <numerusform>%Ln image with boxes</numerusform>
            <numerusform>%Ln images with boxes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frames with keypoints</source>
        <translation>
            <numerusform>%Ln frame with keypoints</numerusform>
            <numerusform>%Ln frames with keypoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with outlined objects</source>
        <translation>
            <numerusform>%Ln image with outlined objects</numerusform>
            <numerusform>%Ln images with outlined objects</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::EffectPreview</name>
    <message numerus="yes">
        <source>Trains on %1×%2 pixels for %Ln steps, about %3 per epoch.</source>
        <translation>
            <numerusform>Trains on %1×%2 pixels for %Ln step, about %3 per epoch.</numerusform>
            <numerusform>Trains on %1×%2 pixels for %Ln steps, about %3 per epoch.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::MainWindow</name>
    <message numerus="yes">
        <source>The configuration is imported. %Ln of its fields have no equivalent, and are left out.</source>
        <translation>
            <numerusform>The configuration is imported. %Ln of its fields has no equivalent, and is left out.</numerusform>
            <numerusform>The configuration is imported. %Ln of its fields have no equivalent, and are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::MeasurePanel</name>
    <message numerus="yes">
        <source>%Ln objects, %1 in this image</source>
        <translation>
            <numerusform>%Ln object, %1 in this image</numerusform>
            <numerusform>%Ln objects, %1 in this image</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::NetworkDiagram</name>
    <message numerus="yes">
        <source>Feature maps of %1×%2 with %Ln channels, and %3 parameters.
Activations take about %4, and the weights with their gradients and optimizer %5.</source>
        <translation>
            <numerusform>Feature maps of %1×%2 with %Ln channel, and %3 parameters.
Activations take about %4, and the weights with their gradients and optimizer %5.</numerusform>
            <numerusform>Feature maps of %1×%2 with %Ln channels, and %3 parameters.
Activations take about %4, and the weights with their gradients and optimizer %5.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ReviewPanel</name>
    <message numerus="yes">
        <source>%Ln images that the model has not trained on</source>
        <translation>
            <numerusform>%Ln image that the model has not trained on</numerusform>
            <numerusform>%Ln images that the model has not trained on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images, of which the model has trained on %1</source>
        <translation>
            <numerusform>%Ln image, of which the model has trained on %1</numerusform>
            <numerusform>%Ln images, of which the model has trained on %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ScanPage</name>
    <message numerus="yes">
        <source>Reading the dataset: %Ln files</source>
        <translation>
            <numerusform>Reading the dataset: %Ln file</numerusform>
            <numerusform>Reading the dataset: %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::Sidebar</name>
    <message numerus="yes">
        <source>%Ln images</source>
        <translation>
            <numerusform>%Ln image</numerusform>
            <numerusform>%Ln images</numerusform>
        </translation>
    </message>
</context>
</TS>
