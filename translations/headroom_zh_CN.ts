<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>--size takes a width and a height, as in 640x480.</source>
        <translation>--size 需要宽度和高度，例如 640x480。</translation>
    </message>
    <message>
        <source>%1: is damaged, or is not an image</source>
        <translation>%1：已损坏，或不是图像</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1：无法读取：%2</translation>
    </message>
    <message>
        <source>%1: has another size than %2</source>
        <translation>%1：尺寸与 %2 不同</translation>
    </message>
    <message>
        <source>%1: is %2×%3, but its image is %4×%5</source>
        <translation>%1：尺寸为 %2×%3，但对应图像为 %4×%5</translation>
    </message>
    <message>
        <source>“%1” at (%2, %3)</source>
        <translation>“%1”位于 (%2, %3)</translation>
    </message>
    <message>
        <source>is %1×%2, and has points outside, which count as hidden: %3</source>
        <translation>尺寸为 %1×%2，有些点在图像之外，按遮挡点处理：%3</translation>
    </message>
    <message>
        <source>%1: has no tensor “%2”</source>
        <translation>%1：没有张量“%2”</translation>
    </message>
    <message>
        <source>Pausing.</source>
        <translation>正在暂停。</translation>
    </message>
    <message>
        <source>The run is paused, and step %1 is saved.</source>
        <translation>训练任务已暂停，第 %1 步已保存。</translation>
    </message>
    <message>
        <source>%1. It is left out.</source>
        <translation>%1。已略过。</translation>
    </message>
    <message>
        <source>There is no option --%1 here. Did you mean %2?</source>
        <translation>此处没有选项 --%1。是否想输入 %2？</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>必须指定选项 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to 1.</source>
        <translation>--%1 应为 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>%1 is missing. “headroom --help” shows each command.</source>
        <translation>缺少 %1。“headroom --help”可显示各条命令。</translation>
    </message>
    <message>
        <source>“%1” was not expected. Settings are written as key=value, without spaces.</source>
        <translation>无法识别“%1”。设置应写成 key=value，不含空格。</translation>
    </message>
    <message>
        <source>%1: is a folder, not a settings file. Did you mean data=%1?</source>
        <translation>%1：是文件夹，不是设置文件。是否想输入 data=%1？</translation>
    </message>
    <message>
        <source>--stop-at cannot be “%1”. It takes a step, from 1.</source>
        <translation>--stop-at 不能是“%1”，应为从 1 开始的步数。</translation>
    </message>
    <message>
        <source>Writes a run into a tar archive, and checks it. The run may be training.</source>
        <translation>将训练任务写入 tar 归档并校验。训练期间也可使用。</translation>
    </message>
    <message>
        <source>%1 is written and verified.</source>
        <translation>%1 已写入并通过校验。</translation>
    </message>
    <message>
        <source>Headroom trains vision models within the memory that you have.</source>
        <translation>Headroom 用你现有的内存训练视觉模型。</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>With --json, standard output is one JSON object.
Exit status: 0 done or paused, 2 bad input, 3 does not fit, 1 anything else.</source>
        <translation>使用 --json 时，标准输出为一个 JSON 对象。
退出状态：0 完成或暂停，2 输入有误，3 内存不够用，1 其他情况。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a folder. Did you mean “%2”?</source>
        <translation>“%1”既不是命令，也不是文件夹。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 left</source>
        <translation>%1 %2/%3，剩余 %4</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>%1 占用</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>free, without swap</source>
        <translation>空闲（不含交换空间）</translation>
    </message>
    <message>
        <source>swap in use</source>
        <translation>已用交换空间</translation>
    </message>
    <message>
        <source>memory, shared with the host</source>
        <translation>内存（与主机共享）</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>no CUDA</source>
        <translation>无 CUDA</translation>
    </message>
    <message>
        <source>Runs use %1.</source>
        <translation>训练任务使用 %1。</translation>
    </message>
    <message>
        <source>Shows this machine&apos;s memory and GPUs, and who uses them.</source>
        <translation>显示本机的内存和 GPU，以及占用它们的程序。</translation>
    </message>
    <message>
        <source>--split takes train, val, test or all.</source>
        <translation>--split 应为 train、val、test 或 all。</translation>
    </message>
    <message>
        <source>Images:</source>
        <translation>图像：</translation>
    </message>
    <message>
        <source>The worst samples:</source>
        <translation>最差的样本：</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>报告位于 %1</translation>
    </message>
    <message>
        <source>Scores a model on its validation images, or on other labelled ones.</source>
        <translation>用模型的验证图像或其他已标注图像为模型评分。</translation>
    </message>
    <message>
        <source>Choose --format onnx or --format safetensors.</source>
        <translation>请选择 --format onnx 或 --format safetensors。</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is in %2 (%3).</source>
        <translation>第 %1 步的检查点已写入 %2（%3）。</translation>
    </message>
    <message>
        <source>Writes a model for ONNX Runtime and TensorRT, or its weights for PyTorch.</source>
        <translation>导出供 ONNX Runtime 和 TensorRT 使用的模型，或供 PyTorch 使用的权重。</translation>
    </message>
    <message>
        <source>%1: exists, and is never overwritten. Name a new file.</source>
        <translation>%1：已存在，不会被覆盖。请指定一个新文件。</translation>
    </message>
    <message>
        <source>%1 has these settings:</source>
        <translation>%1 包含以下设置：</translation>
    </message>
    <message>
        <source>Turns a configuration of the TensorFlow Object Detection API into settings.</source>
        <translation>将 TensorFlow Object Detection API 的配置转换为设置。</translation>
    </message>
    <message>
        <source>Reading images:</source>
        <translation>正在读取图像：</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>%1 by keypoint:</source>
        <translation>各关键点的%1：</translation>
    </message>
    <message>
        <source>%1 by class:</source>
        <translation>各类别的%1：</translation>
    </message>
    <message>
        <source>boxes: %1</source>
        <translation>边界框：%1</translation>
    </message>
    <message>
        <source>animals: %1</source>
        <translation>动物：%1</translation>
    </message>
    <message>
        <source>Shows a dataset&apos;s classes, splits and problems.</source>
        <translation>显示数据集的类别、子集和问题。</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is pinned.</source>
        <translation>第 %1 步的检查点已固定。</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is not pinned.</source>
        <translation>第 %1 步的检查点未固定。</translation>
    </message>
    <message>
        <source>Keeps a checkpoint from being deleted.</source>
        <translation>防止检查点被删除。</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>anchor_scales=%1 anchor_ratios=%2 cover:</source>
        <translation>anchor_scales=%1 anchor_ratios=%2 的覆盖率：</translation>
    </message>
    <message>
        <source>%1 (%2 parameters) at %3×%4, on %5</source>
        <translation>%1（%2 个参数），尺寸 %3×%4，设备 %5</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>It fits, with %1.</source>
        <translation>内存够用，%1。</translation>
    </message>
    <message>
        <source>It does not fit. %1</source>
        <translation>内存不够用。%1</translation>
    </message>
    <message>
        <source>--write has no format “%1”. The choices are: %2.</source>
        <translation>--write 没有格式“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>Predictions: %1, in %2</source>
        <translation>预测结果：%1 项，位于 %2</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>正在下载 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Planned memory: %1 of %2, with %3.</source>
        <translation>预计内存：%1 / %2，%3。</translation>
    </message>
    <message>
        <source>%1/%2, loss %3, %4 images/s, %5, %6 left</source>
        <translation>%1/%2，损失 %3，%4 张/秒，%5，剩余 %6</translation>
    </message>
    <message>
        <source>Step %1: %2 %3, validation loss %4</source>
        <translation>第 %1 步：%2 %3，验证损失 %4</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1（最佳）</translation>
    </message>
    <message>
        <source>Go on with: headroom resume %1</source>
        <translation>继续训练请运行：headroom resume %1</translation>
    </message>
    <message>
        <source>Finished after step %1, at a peak of %2. The run is in %3.</source>
        <translation>已在第 %1 步后完成，内存峰值为 %2。训练任务位于 %3。</translation>
    </message>
    <message>
        <source>Paused after step %1.</source>
        <translation>已在第 %1 步后暂停。</translation>
    </message>
    <message>
        <source>No change to the settings makes it fit. It needs more memory.</source>
        <translation>无论怎样更改设置，内存都不够用。需要更多内存。</translation>
    </message>
    <message>
        <source>Each of these makes it fit:</source>
        <translation>以下任一做法都能让内存够用：</translation>
    </message>
    <message>
        <source>(peak %1)</source>
        <translation>（峰值 %1）</translation>
    </message>
    <message>
        <source>It has no whole checkpoint.</source>
        <translation>没有完好的检查点。</translation>
    </message>
    <message>
        <source>Its whole checkpoints are those of steps %1.</source>
        <translation>完好的检查点为第 %1 步。</translation>
    </message>
    <message>
        <source>Unpacks a backup into a new folder, and checks it.</source>
        <translation>将备份解包到新文件夹并校验。</translation>
    </message>
    <message>
        <source>The run is in %1.</source>
        <translation>训练任务位于 %1。</translation>
    </message>
    <message>
        <source>Put it back as it was, or go on with it: headroom resume %1 --accept-changes</source>
        <translation>请恢复原样，或用现有数据继续：headroom resume %1 --accept-changes</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>There are no runs yet.</source>
        <translation>还没有训练任务。</translation>
    </message>
    <message>
        <source>Lists the runs that you have trained or opened, and those in the current folder.</source>
        <translation>列出训练过或打开过的训练任务，以及当前文件夹中的训练任务。</translation>
    </message>
    <message>
        <source>There is no sample “%1” here, only: %2.</source>
        <translation>此处没有示例“%1”，只有：%2。</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>下一步：</translation>
    </message>
    <message>
        <source>Trains on sample data, in under a minute.</source>
        <translation>用示例数据训练，不到一分钟即可完成。</translation>
    </message>
    <message>
        <source>Trains a model into a new folder.</source>
        <translation>训练模型，并保存到新文件夹。</translation>
    </message>
    <message>
        <source>Checkpoints:</source>
        <translation>检查点：</translation>
    </message>
    <message>
        <source>%1 is whole.</source>
        <translation>%1 完好。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Checks a run or a backup against its checksums, and changes nothing.</source>
        <translation>按校验和检查训练任务或备份，不作任何更改。</translation>
    </message>
    <message>
        <source>There is no display for the window. “headroom --help” lists what works in a terminal.</source>
        <translation>没有可显示窗口的图形环境。“headroom --help”可列出能在终端中使用的功能。</translation>
    </message>
    <message>
        <source>%1: does not match its checksum</source>
        <translation>%1：与校验和不符</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有引号未闭合</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：无法写入：%2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2</source>
        <translation>%1：大小超过 %2 的上限</translation>
    </message>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1：第 %2 行：%3</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>已损坏：%1</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>is nested past the limit of %1 levels</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>ends before all braces are closed</source>
        <translation>结束时仍有花括号未闭合</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>“%1”不应出现在此处</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Effect on memory</source>
        <translation>对内存的影响</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The same keys serve the editor, YAML files (`key: value`) and the command line (`key=value`). Only `data` is required.</source>
        <translation>编辑器、YAML 文件（`key: value`）和命令行（`key=value`）使用相同的键。只有 `data` 是必填项。</translation>
    </message>
    <message>
        <source>Values: %1.</source>
        <translation>取值：%1。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>a size such as 1GiB, 512M or 1.5 GB</source>
        <translation>容量，如 1GiB、512M 或 1.5 GB</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>a run, a safetensors file, or a name on Hugging Face</source>
        <translation>训练任务、safetensors 文件或 Hugging Face 上的名称</translation>
    </message>
    <message>
        <source>a list such as %1, of up to %2 numbers from %3 to %4</source>
        <translation>列表（如 %1），最多 %2 个数，范围为 %3 到 %4</translation>
    </message>
    <message>
        <source>pairs such as %1</source>
        <translation>成对的名称，如 %1</translation>
    </message>
    <message>
        <source>images, folders or patterns within the dataset, such as cat/7.jpg,blurred,*_copy.png</source>
        <translation>数据集内的图像、文件夹或通配模式，如 cat/7.jpg,blurred,*_copy.png</translation>
    </message>
    <message>
        <source>any name</source>
        <translation>任意名称</translation>
    </message>
    <message>
        <source>any other that iconv knows</source>
        <translation>iconv 支持的其他任意编码</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1，或%2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes: %3.</source>
        <translation>%1 不能是“%2”。可取：%3。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Did you mean “%2”?</source>
        <translation>没有设置“%1”。是否想输入“%2”？</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: has no model “faster_rcnn” or “ssd”, which are those that Headroom has</source>
        <translation>%1：不含模型“faster_rcnn”或“ssd”，而 Headroom 只支持这两种</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>这不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>Settings are not nested. Move the lines under “%1” to the left margin.</source>
        <translation>设置不能嵌套。请将“%1”下的各行顶格书写。</translation>
    </message>
    <message>
        <source>These have no equivalent in Headroom, and are left out:</source>
        <translation>以下各项在 Headroom 中没有对应设置，已略过：</translation>
    </message>
    <message>
        <source>Settings are lines of the form “key: value”.</source>
        <translation>设置应逐行写成“key: value”的形式。</translation>
    </message>
    <message>
        <source>“%1” is set twice.</source>
        <translation>“%1”设置了两次。</translation>
    </message>
    <message>
        <source>rename would make two keypoints “%1”. Keypoints cannot be merged.</source>
        <translation>rename 会使两个关键点都名为“%1”。关键点不能合并。</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>, but is in the %1 split and that in the %2 split, which flatters the score</source>
        <translation>，但前者在%1集，后者在%2集，这会使得分虚高</translation>
    </message>
    <message>
        <source>. One is a “%1” and the other a “%2”</source>
        <translation>。一张属于“%1”，另一张属于“%2”</translation>
    </message>
    <message>
        <source>. Both are kept</source>
        <translation>。两张均保留</translation>
    </message>
    <message>
        <source>is the same image as %1</source>
        <translation>与 %1 是同一张图像</translation>
    </message>
    <message>
        <source>seems to be made from the same photograph as %1</source>
        <translation>似乎与 %1 出自同一张照片</translation>
    </message>
    <message>
        <source>%1: is no video that can be read</source>
        <translation>%1：不是可读取的视频</translation>
    </message>
    <message>
        <source>%1: can no longer be read</source>
        <translation>%1：已无法读取</translation>
    </message>
    <message>
        <source>has no array “%1”</source>
        <translation>没有数组“%1”</translation>
    </message>
    <message>
        <source>its array “%1” is past the limit of %2</source>
        <translation>其数组“%1”超过 %2 的上限</translation>
    </message>
    <message>
        <source>its array “%1” is damaged, is of another kind, or is compressed with neither gzip nor szip</source>
        <translation>其数组“%1”已损坏、类型不符，或压缩方式既非 gzip 也非 szip</translation>
    </message>
    <message>
        <source>is damaged, cut short, or not an HDF5 file</source>
        <translation>已损坏、不完整，或不是 HDF5 文件</translation>
    </message>
    <message>
        <source>its array “%1” is not frames × channels × width × height, with 1 or 3 channels</source>
        <translation>其数组“%1”的形状不是帧 × 通道 × 宽 × 高（通道数为 1 或 3）</translation>
    </message>
    <message>
        <source>its array “%1” is not frames × height × width × channels, with 1 or 3 channels</source>
        <translation>其数组“%1”的形状不是帧 × 高 × 宽 × 通道（通道数为 1 或 3）</translation>
    </message>
    <message>
        <source>has no frame %1</source>
        <translation>没有第 %1 帧</translation>
    </message>
    <message>
        <source>%1: its page %2 is damaged</source>
        <translation>%1：第 %2 页已损坏</translation>
    </message>
    <message>
        <source>Videos cannot be read or written: %1</source>
        <translation>无法读写视频：%1</translation>
    </message>
    <message>
        <source>%1: cannot be written, or this OpenCV has no MPEG-4 encoder</source>
        <translation>%1：无法写入，或此 OpenCV 没有 MPEG-4 编码器</translation>
    </message>
    <message>
        <source>“%1” (%3) and “%2” (%4) count as two classes. If they are one, merge them with rename=%1:%2.</source>
        <translation>“%1”（%3）和“%2”（%4）算作两个类别。如果是同一类，请用 rename=%1:%2 合并。</translation>
    </message>
    <message>
        <source>“%1” is %2 times as common as “%3”. Nothing is done to even that out, so watch the scores by class.</source>
        <translation>“%1”的数量是“%3”的 %2 倍。不会对此做平衡处理，请留意各类别的得分。</translation>
    </message>
    <message>
        <source>No training image shows the class “%1”.</source>
        <translation>没有训练图像包含类别“%1”。</translation>
    </message>
    <message>
        <source>”, or “</source>
        <translation>”或“</translation>
    </message>
    <message>
        <source>There is only one class, so there is nothing to learn.</source>
        <translation>只有一个类别，没有可学习的内容。</translation>
    </message>
    <message>
        <source>%1: at %2×%3 is past the limit of %4 pixels a side and %5 in all</source>
        <translation>%1：尺寸为 %2×%3，超过单边 %4 像素、总计 %5 像素的上限</translation>
    </message>
    <message>
        <source>%1: is damaged: its header claims %2×%3 pixels, which is more than the file can hold</source>
        <translation>%1：已损坏：文件头声称有 %2×%3 像素，超出了该文件所能容纳的数量</translation>
    </message>
    <message>
        <source>%1: holds more than the limit of %2 files</source>
        <translation>%1：所含文件超过 %2 个的上限</translation>
    </message>
    <message>
        <source>is a broken link or a special file, and is left out</source>
        <translation>是失效的链接或特殊文件，已略过</translation>
    </message>
    <message>
        <source>may not be read, and is left out</source>
        <translation>没有读取权限，已略过</translation>
    </message>
    <message>
        <source>links to a folder that holds it, and is left out</source>
        <translation>链接到了包含其自身的文件夹，已略过</translation>
    </message>
    <message>
        <source>lies past the limit of %1 folders deep or of %2 links to it, and is left out</source>
        <translation>超过 %1 层文件夹深度或 %2 个指向它的链接的上限，已略过</translation>
    </message>
    <message>
        <source>mask_values=exact makes every value a class, and mask_values=binary all but 0 one class.</source>
        <translation>mask_values=exact 将每个值各作为一个类别，mask_values=binary 将 0 以外的值归为一个类别。</translation>
    </message>
    <message>
        <source>Some masks mark their objects with 1 and others with 255, so both are one class.</source>
        <translation>有些掩膜用 1 标记目标，有些用 255，因此两者归为一个类别。</translation>
    </message>
    <message>
        <source>The mask values %1 only lie between two others, as smooth resizing leaves them, and are ignored.</source>
        <translation>掩膜值 %1 只出现在另外两个值之间，像是平滑缩放留下的，已忽略。</translation>
    </message>
    <message>
        <source>The cream colour with which Pascal VOC marks outlines is taken to mean “ignore”.</source>
        <translation>Pascal VOC 用来标记轮廓的米色视为“忽略”。</translation>
    </message>
    <message>
        <source>%1 mask pixels have values that compression or resizing left along edges. Each goes to the nearest class.</source>
        <translation>有 %1 个掩膜像素的值是压缩或缩放在边缘留下的，已分别归入最接近的类别。</translation>
    </message>
    <message>
        <source>The settings exclude or move “%1”, which is no sample here. Samples and folders go by their whole path, such as “%2”.</source>
        <translation>设置中排除或移动了“%1”，但此处没有该样本。样本和文件夹须写完整路径，如“%2”。</translation>
    </message>
    <message>
        <source>The settings rename “%1”, which is no class here. The nearest is “%2”.</source>
        <translation>设置中重命名了“%1”，但此处没有该类别。最接近的是“%2”。</translation>
    </message>
    <message>
        <source>to_val has no effect, since val names a validation set.</source>
        <translation>val 已指定验证集，因此 to_val 不起作用。</translation>
    </message>
    <message>
        <source>%1: no training image is left. Exclude or move fewer.</source>
        <translation>%1：已没有训练图像。请少排除或少移动一些。</translation>
    </message>
    <message>
        <source>%1: has the class “%2”, which is none of the training classes. The nearest is “%3”. To learn a new class, start a new run with weights=RUN.</source>
        <translation>%1：含有类别“%2”，它不在训练类别之中。最接近的是“%3”。要学习新类别，请用 weights=RUN 新建训练任务。</translation>
    </message>
    <message>
        <source>Images of more than 8 bits are scaled so that %1 is black and %2 is white.</source>
        <translation>超过 8 位的图像会缩放亮度，使 %1 为黑、%2 为白。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <translation>无法读取的文件</translation>
    </message>
    <message>
        <source>Unpaired files</source>
        <translation>未配对的文件</translation>
    </message>
    <message>
        <source>Faulty labels</source>
        <translation>有误的标注</translation>
    </message>
    <message>
        <source>Wrong sizes</source>
        <translation>尺寸不符</translation>
    </message>
    <message>
        <source>Stray mask values</source>
        <translation>异常掩膜值</translation>
    </message>
    <message>
        <source>Similar classes</source>
        <translation>相似的类别</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>类别不平衡</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复图像</translation>
    </message>
    <message>
        <source>Leaks between splits</source>
        <translation>子集间泄漏</translation>
    </message>
    <message>
        <source>has images outside the class folders, which are left out (%1)</source>
        <translation>有图像不在类别文件夹中，已略过（%1）</translation>
    </message>
    <message>
        <source>%1: gives the id %2 to two images, so their labels cannot be told apart</source>
        <translation>%1：两张图像的 id 都是 %2，无法区分它们的标注</translation>
    </message>
    <message>
        <source>has annotations whose image_id is not among its images, which are left out (%1)</source>
        <translation>有些标注的 image_id 不在其图像之列，已略过（%1）</translation>
    </message>
    <message>
        <source>has annotations without x, y and visibility for each keypoint of their category, which are left out (%1)</source>
        <translation>有些标注没有为所属类别的每个关键点给出 x、y 和可见性，已略过（%1）</translation>
    </message>
    <message>
        <source>has annotations without a bbox of four numbers, which are left out (%1)</source>
        <translation>有些标注没有由四个数组成的 bbox，已略过（%1）</translation>
    </message>
    <message>
        <source>has annotations without a segmentation, whose boxes are not learned from (%1)</source>
        <translation>有些标注没有 segmentation，其边界框不用于学习（%1）</translation>
    </message>
    <message>
        <source>has no name for the category %1, which is named by its id</source>
        <translation>类别 %1 没有名称，改用其 id 命名</translation>
    </message>
    <message>
        <source>%1: is damaged, cut short, or not laid out as COCO is (%2)</source>
        <translation>%1：已损坏、不完整，或不符合 COCO 的结构（%2）</translation>
    </message>
    <message>
        <source>this &lt;%1&gt; has no label, or is no shape that Headroom learns, and is left out</source>
        <translation>此 &lt;%1&gt; 没有类别名称，或不是 Headroom 能学习的形状，已略过</translation>
    </message>
    <message>
        <source>No dataset is given. Name one with data=FOLDER.</source>
        <translation>未指定数据集。请用 data=FOLDER 指定。</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1：没有此文件或文件夹</translation>
    </message>
    <message>
        <source>%1: is not a dataset. Name the folder that holds the images.</source>
        <translation>%1：不是数据集。请指定存放图像的文件夹。</translation>
    </message>
    <message>
        <source>has likelihoods, so it holds predictions and is not learned from</source>
        <translation>含有似然值，说明是预测结果，不用于学习</translation>
    </message>
    <message>
        <source>has images that are labelled already, and keep those labels (%1)</source>
        <translation>有些图像已有标注，保留原有标注（%1）</translation>
    </message>
    <message>
        <source>cannot be read, so no skeleton is drawn: %1</source>
        <translation>无法读取，因此不绘制骨架：%1</translation>
    </message>
    <message>
        <source>%1: lacks the header rows “bodyparts” and “coords”</source>
        <translation>%1：缺少表头行“bodyparts”和“coords”</translation>
    </message>
    <message>
        <source>ends early, so the file may be cut short. It is used as it stands</source>
        <translation>提前结束，文件可能不完整。按现状使用</translation>
    </message>
    <message>
        <source>%1: line %2: there are no columns x and y</source>
        <translation>%1：第 %2 行：没有 x 列和 y 列</translation>
    </message>
    <message>
        <source>has more cells than the header, so it is left out</source>
        <translation>单元格比表头多，已略过</translation>
    </message>
    <message>
        <source>“%1” and “%2” are no place for “%3”, which counts as unlabelled</source>
        <translation>“%1”和“%2”不是“%3”的有效坐标，该点按未标注处理</translation>
    </message>
    <message>
        <source>its “annotations” are not frames × keypoints × 2</source>
        <translation>其“annotations”的形状不是帧 × 关键点 × 2</translation>
    </message>
    <message>
        <source>It must suit the task of the model.</source>
        <translation>它必须适合模型的任务类型。</translation>
    </message>
    <message>
        <source>%1: no image is usable.</source>
        <translation>%1：没有可用的图像。</translation>
    </message>
    <message>
        <source>For example, %1: %2.</source>
        <translation>例如，%1：%2。</translation>
    </message>
    <message>
        <source>There are labels in the format “%1” too. Those in “%2” are used.</source>
        <translation>还有“%1”格式的标注。当前使用“%2”格式的标注。</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is not an IDX file of unsigned bytes</source>
        <translation>不是无符号字节类型的 IDX 文件</translation>
    </message>
    <message>
        <source>has a header that claims more than the file holds, or nothing</source>
        <translation>文件头声称的数据量超过文件实际内容，或为零</translation>
    </message>
    <message>
        <source>is larger than the limit of %1</source>
        <translation>大小超过 %1 的上限</translation>
    </message>
    <message>
        <source>is damaged or cut short</source>
        <translation>已损坏或不完整</translation>
    </message>
    <message>
        <source>does not hold grey or RGB images</source>
        <translation>所含的不是灰度或 RGB 图像</translation>
    </message>
    <message>
        <source>does not hold one label for each of the %1 images</source>
        <translation>所含标注与 %1 张图像不是一一对应</translation>
    </message>
    <message>
        <source>has no labels file, and is left out</source>
        <translation>没有标注文件，已略过</translation>
    </message>
    <message>
        <source>%1: has labels for “%2”, but there is no such image</source>
        <translation>%1：含有“%2”的标注，但没有这张图像</translation>
    </message>
    <message>
        <source>%1: has labels for “%2”, which could be %3 or %4</source>
        <translation>%1：含有“%2”的标注，但它可能指 %3，也可能指 %4</translation>
    </message>
    <message>
        <source>has an entry past the limit of %1</source>
        <translation>有一个条目超过 %1 的上限</translation>
    </message>
    <message>
        <source>%1; they are left out</source>
        <translation>%1；这些标注已略过</translation>
    </message>
    <message>
        <source>is past the limit of %1 classes</source>
        <translation>超过 %1 个类别的上限</translation>
    </message>
    <message>
        <source>names none of the images here, so it decides no split</source>
        <translation>未列出此处的任何图像，因此不用于划分子集</translation>
    </message>
    <message>
        <source>The images for scoring are those for training, so a part is held back instead.</source>
        <translation>用于评分的图像与训练图像相同，因此改为留出一部分用于评分。</translation>
    </message>
    <message>
        <source>Images that are listed both for training and for scoring are not trained on (%1).</source>
        <translation>同时列为训练和评分用途的图像不用于训练（%1）。</translation>
    </message>
    <message>
        <source>is in none of the splits that the dataset lists, and is left out with all such images (%1)</source>
        <translation>不在数据集列出的任何子集中，已与所有此类图像一并略过（%1）</translation>
    </message>
    <message>
        <source>has images without labels, such as %2, which are left out (%1)</source>
        <translation>有些图像没有标注（如 %2），已略过（%1）</translation>
    </message>
    <message>
        <source>has no labels, and is left out</source>
        <translation>没有标注，已略过</translation>
    </message>
    <message>
        <source>labels %1 a second time. The labels in %2 are used.</source>
        <translation>重复标注了 %1。使用 %2 中的标注。</translation>
    </message>
    <message>
        <source>its shape number %1 lacks a label or points, or is of an unknown kind, and is left out</source>
        <translation>第 %1 个形状缺少类别名称或点，或类型未知，已略过</translation>
    </message>
    <message>
        <source>%1: has no labelled frame</source>
        <translation>%1：没有已标注的帧</translation>
    </message>
    <message>
        <source>labels frames past the end of %1, which are left out (%2)</source>
        <translation>标注了超出 %1 末尾的帧，已略过（%2）</translation>
    </message>
    <message>
        <source>is damaged, or is not a MATLAB file</source>
        <translation>已损坏，或不是 MATLAB 文件</translation>
    </message>
    <message>
        <source>its “%1” is past the limit of %2 values</source>
        <translation>其“%1”超过 %2 个值的上限</translation>
    </message>
    <message>
        <source>%1: is damaged, or has no “positions” of keypoints × 2 × frames</source>
        <translation>%1：已损坏，或没有形状为关键点 × 2 × 帧的“positions”</translation>
    </message>
    <message>
        <source>%1: has images such as %2 and masks such as %3, but their names do not pair up. Each image needs one mask of the same name. Of several kinds of masks, choose one with labels= and a part of its path.</source>
        <translation>%1：含有 %2 等图像和 %3 等掩膜，但名称无法配对。每张图像都需要一个同名掩膜。如有多种掩膜，请用 labels= 加上其路径的一部分来选择一种。</translation>
    </message>
    <message>
        <source>It may have several kinds of masks. Those like %1 are used, and those like %2 are not. To choose, set labels= to a part of the path.</source>
        <translation>可能有多种掩膜。使用与 %1 同类的，不使用与 %2 同类的。如要选择，请将 labels= 设为路径的一部分。</translation>
    </message>
    <message>
        <source>has no mask of the same name, and is left out</source>
        <translation>没有同名掩膜，已略过</translation>
    </message>
    <message>
        <source>has no image of the same name, and is left out</source>
        <translation>没有同名图像，已略过</translation>
    </message>
    <message>
        <source>has the name of an image or mask that is already paired, and is left out</source>
        <translation>与已配对的图像或掩膜同名，已略过</translation>
    </message>
    <message>
        <source>calls its classes “%1”, which were “%2” in training. Each mask value keeps the meaning that it had.</source>
        <translation>类别名称为“%1”，而训练时为“%2”。各掩膜值保持原有含义。</translation>
    </message>
    <message>
        <source>%1: the masks have %2 different values, and the limit is %3 classes. Set mask_values=binary if they number objects.</source>
        <translation>%1：掩膜有 %2 个不同的值，而上限为 %3 个类别。如果这些值是目标的编号，请设置 mask_values=binary。</translation>
    </message>
    <message>
        <source>%1: has the value %2, which is none of the training classes (%3). To learn a new class, start a new run with weights=RUN.</source>
        <translation>%1：含有值 %2，它不在训练类别（%3）之中。要学习新类别，请用 weights=RUN 新建训练任务。</translation>
    </message>
    <message>
        <source>does not give each mask value a name of its own, so classes go by their values</source>
        <translation>没有为每个掩膜值给出各自的名称，因此类别以值命名</translation>
    </message>
    <message>
        <source>%1: is past the limit of %2 keypoints</source>
        <translation>%1：超过 %2 个关键点的上限</translation>
    </message>
    <message>
        <source>has keypoints that the labels before it lack, such as “%1”. One model learns them all.</source>
        <translation>含有之前的标注中没有的关键点，如“%1”。所有关键点由同一个模型学习。</translation>
    </message>
    <message>
        <source>Frames without a labelled keypoint are left out (%1).</source>
        <translation>未标注任何关键点的帧已略过（%1）。</translation>
    </message>
    <message>
        <source>Points that are labelled as hidden (%1) are learned and scored only with hidden_points=learn.</source>
        <translation>标注为遮挡的点（%1）仅在 hidden_points=learn 时参与学习和评分。</translation>
    </message>
    <message>
        <source>has labels for “%1”, which is neither there nor near the labels. Name its folder with videos=FOLDER</source>
        <translation>含有“%1”的标注，但它既不在该位置，也不在标注文件附近。请用 videos=FOLDER 指定其所在文件夹</translation>
    </message>
    <message>
        <source>%1; it is left out</source>
        <translation>%1；已略过</translation>
    </message>
    <message>
        <source>is cut short, so its lower part is grey. It is used as it is</source>
        <translation>不完整，因此下部呈灰色。按现状使用</translation>
    </message>
    <message>
        <source>%1: has %2 classes, and the limit for masks is %3</source>
        <translation>%1：有 %2 个类别，而掩膜的类别上限为 %3</translation>
    </message>
    <message>
        <source>%1: has a class that is none of the training classes (%2). To learn a new class, start a new run with weights=RUN.</source>
        <translation>%1：有一个类别不在训练类别（%2）之中。要学习新类别，请用 weights=RUN 新建训练任务。</translation>
    </message>
    <message>
        <source>gives %1 %2 classes rather than one, so it is left out</source>
        <translation>为 %1 标注了 %2 个类别而不是一个，该图像已略过</translation>
    </message>
    <message>
        <source>Outlines (%1) become the boxes around them.</source>
        <translation>轮廓（%1）已转换为其外接框。</translation>
    </message>
    <message>
        <source>Lines, points and areas to ignore (%1) make no boxes, and are left out.</source>
        <translation>线、点和忽略区域（%1）不构成边界框，已略过。</translation>
    </message>
    <message>
        <source>a shape in %1 has no area or lies outside the image, so it marks nothing</source>
        <translation>%1 中有一个形状面积为零或位于图像之外，因此未标记任何内容</translation>
    </message>
    <message>
        <source>says that %1 is %2×%3, but it is %4×%5. The labels are taken as they stand.</source>
        <translation>记录的 %1 尺寸为 %2×%3，但实际为 %4×%5。标注按原样使用。</translation>
    </message>
    <message>
        <source>the “%1” from (%2, %3) to (%4, %5) in %6 %7</source>
        <translation>%6 中从 (%2, %3) 到 (%4, %5) 的“%1”%7</translation>
    </message>
    <message>
        <source>has no area, and is left out</source>
        <translation>面积为零，已略过</translation>
    </message>
    <message>
        <source>lies outside the image, and is left out</source>
        <translation>位于图像之外，已略过</translation>
    </message>
    <message>
        <source>has its corners the other way round, so they are swapped</source>
        <translation>角点顺序颠倒，已对调</translation>
    </message>
    <message>
        <source>reaches past the image, and is cut to it</source>
        <translation>超出图像范围，已裁剪到图像内</translation>
    </message>
    <message>
        <source>holds only predictions, and no instance that a person has labelled or accepted</source>
        <translation>只含预测结果，没有经人工标注或确认的实例</translation>
    </message>
    <message>
        <source>has no labelled frame</source>
        <translation>没有已标注的帧</translation>
    </message>
    <message>
        <source>has predicted instances, which are not learned from (%1)</source>
        <translation>含有预测的实例，它们不用于学习（%1）</translation>
    </message>
    <message>
        <source>has points that nobody has moved or confirmed, which are used as they stand (%1)</source>
        <translation>有些点未经人工移动或确认，按原样使用（%1）</translation>
    </message>
    <message>
        <source>labels a video of %1×%2, but %3 is %4×%5</source>
        <translation>标注的视频尺寸为 %1×%2，但 %3 为 %4×%5</translation>
    </message>
    <message>
        <source>labels frames of “%1” that are missing, damaged or past its end, which are left out (%2)</source>
        <translation>标注了“%1”中缺失、损坏或超出末尾的帧，已略过（%2）</translation>
    </message>
    <message>
        <source>Of its .slp files, these are used: %1. Name one file to use only that.</source>
        <translation>使用其中的以下 .slp 文件：%1。如只想用一个，请直接指定该文件。</translation>
    </message>
    <message>
        <source>Frames that several files label keep the labels of the first (%1).</source>
        <translation>被多个文件标注的帧保留第一个文件中的标注（%1）。</translation>
    </message>
    <message>
        <source>is damaged: its tables refer to rows that they do not have</source>
        <translation>已损坏：其中的表引用了不存在的行</translation>
    </message>
    <message>
        <source>is damaged: an instance does not match its skeleton</source>
        <translation>已损坏：有实例与其骨架不符</translation>
    </message>
    <message>
        <source>is damaged, or is not a label file of SLEAP</source>
        <translation>已损坏，或不是 SLEAP 的标注文件</translation>
    </message>
    <message>
        <source>labels crops of its videos, which Headroom does not make. Save it with the frames embedded</source>
        <translation>标注的是视频的裁剪区域，而 Headroom 不做这种裁剪。请在保存时嵌入帧</translation>
    </message>
    <message>
        <source>is damaged: it labels a video or frame that cannot exist</source>
        <translation>已损坏：标注了不可能存在的视频或帧</translation>
    </message>
    <message>
        <source>has no column “%1”, only %2</source>
        <translation>没有“%1”列，只有 %2</translation>
    </message>
    <message>
        <source>Its column “%1” gives the classes. To learn another (%2), name it with labels=.</source>
        <translation>类别取自“%1”列。如要学习其他列（%2），请用 labels= 指定。</translation>
    </message>
    <message>
        <source>Its boxes are taken as centre, width and height. If x and y are a corner, name those columns left and top.</source>
        <translation>边界框按中心、宽、高解读。如果 x 和 y 是角点，请将这两列命名为 left 和 top。</translation>
    </message>
    <message>
        <source>Its boxes are taken as left, top, width and height. If x and y are the centre, name those columns cx and cy.</source>
        <translation>边界框按左、上、宽、高解读。如果 x 和 y 是中心，请将这两列命名为 cx 和 cy。</translation>
    </message>
    <message>
        <source>lacks an image, a class or one of the box&apos;s four numbers, and is left out</source>
        <translation>缺少图像、类别或边界框的四个数之一，已略过</translation>
    </message>
    <message>
        <source>%1 may have the classes, but in which column? Name one with labels=: %2.</source>
        <translation>%1 中可能有类别，但无法确定在哪一列。请用 labels= 指定一列：%2。</translation>
    </message>
    <message>
        <source>If files such as %1 hold the labels, they are in a form that Headroom does not read.</source>
        <translation>如果标注存放在 %1 等文件中，那么 Headroom 无法读取其格式。</translation>
    </message>
    <message>
        <source>is no tf.train.Example</source>
        <translation>不是 tf.train.Example</translation>
    </message>
    <message>
        <source>%1: is damaged, compressed, or no TFRecord file, from record %2 on</source>
        <translation>%1：从第 %2 条记录起已损坏、经过压缩，或不是 TFRecord 文件</translation>
    </message>
    <message>
        <source>%1: is damaged or cut short from record %2 on</source>
        <translation>%1：从第 %2 条记录起已损坏或不完整</translation>
    </message>
    <message>
        <source>does not match its checksum</source>
        <translation>与校验和不符</translation>
    </message>
    <message>
        <source>has no “image/encoded”</source>
        <translation>没有“image/encoded”</translation>
    </message>
    <message>
        <source>has lists of edges and classes that differ in length</source>
        <translation>边界坐标列表与类别列表的长度不一致</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is “%2”, which is no number</source>
        <translation>&lt;%1&gt; 为“%2”，不是数字</translation>
    </message>
    <message>
        <source>an object has no &lt;name&gt;</source>
        <translation>有一个目标没有 &lt;name&gt;</translation>
    </message>
    <message>
        <source>has objects without a &lt;bndbox&gt;, which are left out (%1)</source>
        <translation>有些目标没有 &lt;bndbox&gt;，已略过（%1）</translation>
    </message>
    <message>
        <source>gives no size, so the image&apos;s own is used, as for all such files (%1)</source>
        <translation>未给出尺寸，因此使用图像本身的尺寸，所有此类文件均如此（%1）</translation>
    </message>
    <message>
        <source>describes a dataset too, but %1 is used</source>
        <translation>也描述了一个数据集，但使用的是 %1</translation>
    </message>
    <message>
        <source>has images without a label file, which are taken to show no objects (%1)</source>
        <translation>有些图像没有标注文件，视为不含目标（%1）</translation>
    </message>
    <message>
        <source>There is no data.yaml or classes.txt with names, so the classes are named by their ids.</source>
        <translation>没有提供名称的 data.yaml 或 classes.txt，因此类别以 id 命名。</translation>
    </message>
    <message>
        <source>has the class id %1, which has no name in %2 and is named by its number</source>
        <translation>含有类别 id %1，它在 %2 中没有名称，改用编号命名</translation>
    </message>
    <message>
        <source>names “%1”, which is not here, so that split goes by the names of the folders</source>
        <translation>指定的“%1”不在此处，因此该子集按文件夹名称确定</translation>
    </message>
    <message>
        <source>%1: line %2: this is not a valid list of classes and splits: %3</source>
        <translation>%1：第 %2 行：这不是有效的类别和子集列表：%3</translation>
    </message>
    <message>
        <source>“%1” is no number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>%1 is no class id</source>
        <translation>%1 不是类别 id</translation>
    </message>
    <message>
        <source>%1: cannot be created: %2</source>
        <translation>%1：无法创建：%2</translation>
    </message>
    <message>
        <source>Cells and rods</source>
        <translation>细胞与杆状体</translation>
    </message>
    <message>
        <source>Learn to outline two kinds of shape in generated microscope images.</source>
        <translation>学习在生成的显微图像中勾勒两种形状。</translation>
    </message>
    <message>
        <source>Counting cells and rods</source>
        <translation>细胞与杆状体计数</translation>
    </message>
    <message>
        <source>Learn to draw a box around each of the same shapes.</source>
        <translation>学习为同样的这些形状逐个画出边界框。</translation>
    </message>
    <message>
        <source>A mouse from above</source>
        <translation>俯视小鼠</translation>
    </message>
    <message>
        <source>Learn to find the snout, ears and tail of a drawn mouse.</source>
        <translation>学习找出绘制的小鼠的鼻尖、耳朵和尾巴。</translation>
    </message>
    <message>
        <source>Learn to sort Zalando&apos;s 70,000 small photographs into ten kinds of clothing.</source>
        <translation>学习将 Zalando 的 70,000 张小照片分为十类服饰。</translation>
    </message>
    <message>
        <source>%1: is cut short</source>
        <translation>%1：不完整</translation>
    </message>
    <message>
        <source>%1: the model takes %2, and an ONNX file holds less than 2 GiB</source>
        <translation>%1：模型大小为 %2，而 ONNX 文件必须小于 2 GiB</translation>
    </message>
    <message>
        <source>%1: has no images in the split “%2”</source>
        <translation>%1：子集“%2”中没有图像</translation>
    </message>
    <message>
        <source>%1 was fixed when the model was trained.</source>
        <translation>%1 在训练模型时已确定，不能更改。</translation>
    </message>
    <message>
        <source>A tile must have at least %1 pixels a side.</source>
        <translation>切片的边长至少须为 %1 像素。</translation>
    </message>
    <message>
        <source>%1: is a folder. Name the file to write.</source>
        <translation>%1：是文件夹。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>COCO results</source>
        <translation>COCO 结果</translation>
    </message>
    <message>
        <source>YOLO text</source>
        <translation>YOLO 文本</translation>
    </message>
    <message>
        <source>Pascal VOC XML</source>
        <translation>Pascal VOC XML</translation>
    </message>
    <message>
        <source>Mask PNGs</source>
        <translation>掩膜 PNG</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>may hold more objects than max_boxes=%1 lets through</source>
        <translation>所含目标可能多于 max_boxes=%1 允许的数量</translation>
    </message>
    <message>
        <source>%1: holds no image or video frame that can be read</source>
        <translation>%1：不含可读取的图像或视频帧</translation>
    </message>
    <message>
        <source>This does not fit in the memory that the run was trained with, so it may take what is free.</source>
        <translation>训练时所用的内存不够完成此操作，因此可能会占用空闲内存。</translation>
    </message>
    <message>
        <source>Names cannot be drawn without Qt&apos;s offscreen platform plugin.</source>
        <translation>缺少 Qt 的 offscreen 平台插件，无法绘制名称。</translation>
    </message>
    <message>
        <source>%1: could not be written to its end. Is the disk full?</source>
        <translation>%1：未能完整写入。磁盘是否已满？</translation>
    </message>
    <message>
        <source>Close %1, which holds %2.</source>
        <translation>关闭占用 %2 的 %1。</translation>
    </message>
    <message>
        <source>Train without the desktop, which holds %1: run “sudo systemctl isolate multi-user.target”, then “headroom train” from the console or over SSH.</source>
        <translation>关闭占用 %1 的桌面后再训练：运行“sudo systemctl isolate multi-user.target”，然后在控制台或通过 SSH 运行“headroom train”。</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1可尝试：%2</translation>
    </message>
    <message>
        <source>micro_batch=%1 becomes %2, since batch norm works on groups of that many. A smaller norm_group would allow it.</source>
        <translation>micro_batch=%1 改为 %2，因为批归一化以这么多张图像为一组。减小 norm_group 即可使用原值。</translation>
    </message>
    <message>
        <source>The memory that host and GPU share</source>
        <translation>主机与 GPU 共享的内存</translation>
    </message>
    <message>
        <source>Other programs hold: %1.</source>
        <translation>其他程序占用：%1。</translation>
    </message>
    <message>
        <source>This takes a new run.</source>
        <translation>这需要新建训练任务。</translation>
    </message>
    <message>
        <source>Tiles keep them large without more memory for the network.</source>
        <translation>使用切片可保持目标的大小，且网络不需要更多内存。</translation>
    </message>
    <message>
        <source>A higher resolution keeps them large; add tiles if it does not fit.</source>
        <translation>提高分辨率可保持目标的大小；如果内存不够用，可再使用切片。</translation>
    </message>
    <message>
        <source>%1% of the objects of “%2” are under %3 pixels at this resolution, which is too small to find.</source>
        <translation>在此分辨率下，“%2”有 %1% 的目标小于 %3 像素，太小而无法检出。</translation>
    </message>
    <message>
        <source>The anchors cover only %1% of the objects of “%2”. Fit them to the data.</source>
        <translation>锚框只覆盖“%2”中 %1% 的目标。请按数据拟合锚框。</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>validating</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>saving</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>each batch at once</source>
        <translation>每批一次算完</translation>
    </message>
    <message>
        <source>Use the backbone %1. It is faster, and may score lower on a large dataset.</source>
        <translation>使用主干网络 %1。速度更快，但在大数据集上得分可能较低。</translation>
    </message>
    <message>
        <source>Learn from %1 regions of each image. Crowded images take more steps to learn.</source>
        <translation>从每张图像的 %1 个区域学习。目标密集的图像需要更多步才能学会。</translation>
    </message>
    <message>
        <source>Use %1 filters. It is faster, but learns fewer distinctions.</source>
        <translation>使用 %1 个卷积核。速度更快，但能学到的差别更少。</translation>
    </message>
    <message>
        <source>Reduce the images to %1 pixels. Fine detail is lost.</source>
        <translation>将图像缩小到 %1 像素。细节会丢失。</translation>
    </message>
    <message>
        <source>Use batches of %1, with a learning rate to match. The steps get noisier.</source>
        <translation>将批大小设为 %1，并相应调整学习率。每一步的噪声会变大。</translation>
    </message>
    <message>
        <source>Freeze the backbone. It is faster, but its features no longer adapt to your images.</source>
        <translation>冻结主干网络。速度更快，但其特征不再适应你的图像。</translation>
    </message>
    <message>
        <source>Use group norm. Short runs usually score a little lower.</source>
        <translation>使用组归一化。训练时间较短时，得分通常略低。</translation>
    </message>
    <message>
        <source>Use SGD, which keeps half as much state. It often needs more epochs.</source>
        <translation>使用 SGD，它保存的状态只有一半。往往需要更多轮。</translation>
    </message>
    <message>
        <source>this build&apos;s LibTorch has no CUDA. Run ./run build on this machine to get one that has.</source>
        <translation>此构建的 LibTorch 不支持 CUDA。请在本机运行 ./run build 以获得支持 CUDA 的版本。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is missing or shows no GPU. Check that nvidia-smi or tegrastats works.</source>
        <translation>缺少 NVIDIA 驱动，或驱动未发现 GPU。请检查 nvidia-smi 或 tegrastats 能否正常运行。</translation>
    </message>
    <message>
        <source>the last one here is cuda:%1.</source>
        <translation>本机的最后一个 GPU 是 cuda:%1。</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU：%1</translation>
    </message>
    <message>
        <source>cuda:%1 cannot be used: %2</source>
        <translation>无法使用 cuda:%1：%2</translation>
    </message>
    <message>
        <source>Using the CPU although this machine has an NVIDIA GPU: %1</source>
        <translation>本机虽有 NVIDIA GPU，但将使用 CPU：%1</translation>
    </message>
    <message>
        <source>Graphics card, %1 GB</source>
        <translation>显卡，%1 GB</translation>
    </message>
    <message>
        <source>Any Jetson, by the memory limit</source>
        <translation>任意 Jetson（按内存上限）</translation>
    </message>
    <message>
        <source>Any card, by the GPU memory limit</source>
        <translation>任意显卡（按显存上限）</translation>
    </message>
    <message>
        <source>Say how much of that Jetson&apos;s memory is free, as in memory=6GiB.</source>
        <translation>请指定该 Jetson 有多少空闲内存，例如 memory=6GiB。</translation>
    </message>
    <message>
        <source>Say how much of that card&apos;s memory is free, as in gpu_memory=6GiB.</source>
        <translation>请指定该显卡有多少空闲显存，例如 gpu_memory=6GiB。</translation>
    </message>
    <message>
        <source>There is no machine “%1”. Did you mean “%2”? The choices are: %3.</source>
        <translation>没有机器“%1”。是否想输入“%2”？可选：%3。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Labelled ↓, predicted →</source>
        <translation>标注 ↓，预测 →</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>精确率-召回率曲线</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>The labels are on the left, and the predictions on the right.</source>
        <translation>左侧为标注，右侧为预测结果。</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>最差的样本</translation>
    </message>
    <message>
        <source>The best samples</source>
        <translation>最好的样本</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>内存（MiB）</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Planned peak</source>
        <translation>预计峰值</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Machine and memory</source>
        <translation>机器与内存</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>训练时长</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>Measured peak</source>
        <translation>实测峰值</translation>
    </message>
    <message>
        <source>Evaluated on</source>
        <translation>评估设备</translation>
    </message>
    <message>
        <source>Memory while evaluating</source>
        <translation>评估时的内存</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1, right (%2%)</source>
        <translation>%1，正确（%2%）</translation>
    </message>
    <message>
        <source>%1, taken for %2 (%3%)</source>
        <translation>%1，误判为 %2（%3%）</translation>
    </message>
    <message>
        <source>Mean error %1 px</source>
        <translation>平均误差 %1 像素</translation>
    </message>
    <message>
        <source>%1 right, %2 missed, %3 false</source>
        <translation>正确 %1，漏检 %2，误检 %3</translation>
    </message>
    <message>
        <source>There is no place for temporary files: %1</source>
        <translation>没有可存放临时文件的位置：%1</translation>
    </message>
    <message>
        <source>%1 cannot change when a run is resumed. Start a new run, with weights=RUN to keep what it has learned.</source>
        <translation>继续训练时不能更改 %1。请新建训练任务，并用 weights=RUN 保留已学到的内容。</translation>
    </message>
    <message>
        <source>%1 cannot change while a run trains. Pause it first.</source>
        <translation>训练期间不能更改 %1。请先暂停。</translation>
    </message>
    <message>
        <source>A run keeps its validation images, so val can only give their new place. To score on others, use “headroom evaluate”.</source>
        <translation>训练任务的验证图像保持不变，因此 val 只能指定它们的新位置。要用其他图像评分，请使用“headroom evaluate”。</translation>
    </message>
    <message>
        <source>After step %1, %2 changes from “%3” to “%4”.</source>
        <translation>第 %1 步之后，%2 从“%3”改为“%4”。</translation>
    </message>
    <message>
        <source>%1. It is left out of the backup.</source>
        <translation>%1。未将其纳入备份。</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>%1 does not match its checksum</source>
        <translation>%1 与校验和不符</translation>
    </message>
    <message>
        <source>%1: holds %2 runs, and a backup holds one</source>
        <translation>%1：包含 %2 个训练任务，而一个备份只应包含一个</translation>
    </message>
    <message>
        <source>%1: was not made by “headroom backup”, so it has no checksums. Restore it to check the run in it.</source>
        <translation>%1：不是由“headroom backup”生成的，因此没有校验和。请先还原，再检查其中的训练任务。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>被终止</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>%1: cannot be moved to the trash: %2</source>
        <translation>%1：无法移到回收站：%2</translation>
    </message>
    <message>
        <source>--checkpoint cannot be “%1”. It takes best, last or a step.</source>
        <translation>--checkpoint 不能是“%1”，应为 best、last 或步数。</translation>
    </message>
    <message>
        <source>%1: belongs to another step</source>
        <translation>%1：属于另一步</translation>
    </message>
    <message>
        <source>%1: holds no checkpoint yet</source>
        <translation>%1：还没有检查点</translation>
    </message>
    <message>
        <source>%1: has no checkpoint of step %2, only of: %3</source>
        <translation>%1：没有第 %2 步的检查点，只有以下各步的：%3</translation>
    </message>
    <message>
        <source>%1. Using the checkpoint of step %2 instead.</source>
        <translation>%1。改用第 %2 步的检查点。</translation>
    </message>
    <message>
        <source>The machine was short of memory and has restarted since, so it probably hung.</source>
        <translation>当时机器内存不足，之后又重启过，因此很可能是死机了。</translation>
    </message>
    <message>
        <source>The machine has restarted since, so probably the power failed or it was switched off.</source>
        <translation>机器之后重启过，因此很可能是断电或被关机了。</translation>
    </message>
    <message>
        <source>Probably the kernel killed it for lack of memory.</source>
        <translation>很可能是内核因内存不足而终止了它。</translation>
    </message>
    <message>
        <source>Memory was short, so probably a memory watchdog killed it.</source>
        <translation>当时内存不足，因此很可能是内存监控程序终止了它。</translation>
    </message>
    <message>
        <source>Memory was not short, so probably it was killed by hand or crashed.</source>
        <translation>当时内存充足，因此很可能是被手动终止或崩溃了。</translation>
    </message>
    <message>
        <source>The run %1 was killed.</source>
        <translation>训练任务 %1 被终止了。</translation>
    </message>
    <message>
        <source>At step %1 it held %2 of its %3, and %4 were free.</source>
        <translation>在第 %1 步时，它占用 %2（上限 %3），空闲内存为 %4。</translation>
    </message>
    <message>
        <source>its labels have been edited</source>
        <translation>其标注已被修改</translation>
    </message>
    <message>
        <source>has been moved to %1</source>
        <translation>已移到 %1</translation>
    </message>
    <message>
        <source>is missing, has lost its labels, or can no longer be read</source>
        <translation>已丢失、失去了标注，或已无法读取</translation>
    </message>
    <message>
        <source>The data has changed since the run began.</source>
        <translation>训练任务开始后，数据发生了变化。</translation>
    </message>
    <message>
        <source>%1: the run&apos;s images are no longer here. Give their new place with %2=FOLDER.</source>
        <translation>%1：训练任务的图像已不在此处。请用 %2=FOLDER 指定其新位置。</translation>
    </message>
    <message>
        <source>%1: has none of the run&apos;s training images. Give their place with data=FOLDER.</source>
        <translation>%1：不含该训练任务的任何训练图像。请用 data=FOLDER 指定其位置。</translation>
    </message>
    <message>
        <source>%1: does not match its checksum. It is restored from %2.</source>
        <translation>%1：与校验和不符。已从 %2 还原。</translation>
    </message>
    <message>
        <source>%1: does not match its checksum, and nor does its spare. Lines up to step %2 may be missing or wrong. Training is not affected.</source>
        <translation>%1：与校验和不符，其备用副本也不符。第 %2 步及之前的记录行可能缺失或有误。训练不受影响。</translation>
    </message>
    <message>
        <source>The backup in %1 is behind. Resuming the run brings it up to date.</source>
        <translation>%1 中的备份不是最新的。继续该训练任务即可更新备份。</translation>
    </message>
    <message>
        <source>%1: lies in its own backup folder, so it has no second copy. Name another with backup_to.</source>
        <translation>%1：位于其自身的备份文件夹中，因此没有第二份副本。请用 backup_to 另行指定。</translation>
    </message>
    <message>
        <source>The backup in %1 has caught up.</source>
        <translation>%1 中的备份已同步到最新。</translation>
    </message>
    <message>
        <source>%1. Training goes on, and the backup will catch up when it can.</source>
        <translation>%1。训练继续进行，备份会在条件允许时补上。</translation>
    </message>
    <message>
        <source>%1: the backup folder is not there, so its disk may be unplugged</source>
        <translation>%1：备份文件夹不存在，其磁盘可能已拔出</translation>
    </message>
    <message>
        <source>The backup was ahead of the run, at step %1. It is kept as %2.</source>
        <translation>备份已到第 %1 步，进度超过了训练任务。已将其保留为 %2。</translation>
    </message>
    <message>
        <source>%1: has just been replaced by a later checkpoint</source>
        <translation>%1：刚被更新的检查点替换</translation>
    </message>
    <message>
        <source>Branched from step %1 of %2.</source>
        <translation>从 %2 的第 %1 步分支而来。</translation>
    </message>
    <message>
        <source>%1: has format version %2, which takes a newer Headroom</source>
        <translation>%1：格式版本为 %2，需要更新版本的 Headroom</translation>
    </message>
    <message>
        <source>%1: differs from the run&apos;s own record in: %2.</source>
        <translation>%1：以下各项与训练任务自身的记录不同：%2。</translation>
    </message>
    <message>
        <source>%1: is one checkpoint of a run. Name the run&apos;s folder, and the step with --checkpoint.</source>
        <translation>%1：是训练任务的一个检查点。请指定训练任务的文件夹，并用 --checkpoint 指定步数。</translation>
    </message>
    <message>
        <source>%1: is not a run, since it has no run.json</source>
        <translation>%1：没有 run.json，因此不是训练任务</translation>
    </message>
    <message>
        <source>%1. Using the copy in the checkpoint of step %2 instead.</source>
        <translation>%1。改用第 %2 步检查点中的副本。</translation>
    </message>
    <message>
        <source>%1: is one that Headroom only reads. Name a place elsewhere.</source>
        <translation>%1：Headroom 对它只读不写。请指定其他位置。</translation>
    </message>
    <message>
        <source>%1: lies inside %2, which Headroom only reads. Name a place elsewhere.</source>
        <translation>%1：位于 %2 之内，Headroom 对那里只读不写。请指定其他位置。</translation>
    </message>
    <message>
        <source>%1: already holds a run, which is never overwritten. Resume it, or name another folder.</source>
        <translation>%1：已有一个训练任务，不会被覆盖。请继续该训练任务，或指定其他文件夹。</translation>
    </message>
    <message>
        <source>%1: exists and is not an empty folder. Name a new one.</source>
        <translation>%1：已存在且不是空文件夹。请指定一个新文件夹。</translation>
    </message>
    <message>
        <source>%1: is being trained by another process</source>
        <translation>%1：正由另一个进程训练</translation>
    </message>
    <message>
        <source>holds the path “%1”, which would lead out of the target folder</source>
        <translation>含有路径“%1”，它指向目标文件夹之外</translation>
    </message>
    <message>
        <source>holds “%1”, which is a link or a device. A backup has only plain files</source>
        <translation>含有“%1”，它是链接或设备。备份中只应有普通文件</translation>
    </message>
    <message>
        <source>is damaged, or is not a tar archive: %1</source>
        <translation>已损坏，或不是 tar 归档：%1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>%1: no training image has a box, so there is nothing to learn</source>
        <translation>%1：所有训练图像都没有边界框，没有可学习的内容</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>边界框数</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Pixel accuracy</source>
        <translation>像素准确率</translation>
    </message>
    <message>
        <source>mAP50</source>
        <translation>mAP50</translation>
    </message>
    <message>
        <source>mAP75</source>
        <translation>mAP75</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>AP50</source>
        <translation>AP50</translation>
    </message>
    <message>
        <source>Mean error (px)</source>
        <translation>平均误差（像素）</translation>
    </message>
    <message>
        <source>Median error (px)</source>
        <translation>误差中位数（像素）</translation>
    </message>
    <message>
        <source>RMS error (px)</source>
        <translation>均方根误差（像素）</translation>
    </message>
    <message>
        <source>Mean (px)</source>
        <translation>平均值（像素）</translation>
    </message>
    <message>
        <source>Median (px)</source>
        <translation>中位数（像素）</translation>
    </message>
    <message>
        <source>%1: has weights for the backbone %2, not %3. Try backbone=auto, or weights=auto.</source>
        <translation>%1：所含权重属于主干网络 %2，而不是 %3。可尝试 backbone=auto 或 weights=auto。</translation>
    </message>
    <message>
        <source>freeze=on would keep random weights. Name trained ones with weights=RUN.</source>
        <translation>freeze=on 会使权重保持随机值。请用 weights=RUN 指定训练过的权重。</translation>
    </message>
    <message>
        <source>frozen_stages=%1 would keep random weights. Try frozen_stages=auto.</source>
        <translation>frozen_stages=%1 会使权重保持随机值。可尝试 frozen_stages=auto。</translation>
    </message>
    <message>
        <source>The model %1 is for the task “%2”, but %3 is labelled for “%4”. Try model=%5.</source>
        <translation>模型 %1 用于任务类型“%2”，但 %3 是为“%4”标注的。可尝试 model=%5。</translation>
    </message>
    <message>
        <source>%1: has only one class, so there is nothing to tell apart</source>
        <translation>%1：只有一个类别，没有可区分的内容</translation>
    </message>
    <message>
        <source>Tiles need labels that have a place in the image. Set tile=0 to classify.</source>
        <translation>切片需要在图像中有具体位置的标注。如要分类，请设置 tile=0。</translation>
    </message>
    <message>
        <source>Keypoint</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>norm_group=%1 does not divide batch=%2. Try norm_group=auto.</source>
        <translation>norm_group=%1 不能整除 batch=%2。可尝试 norm_group=auto。</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素数</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1 cannot compute: %2</source>
        <translation>%1 无法进行计算：%2</translation>
    </message>
    <message>
        <source>Set weights=none to start from random weights, which takes more images and steps, or name a local file with weights=FILE.</source>
        <translation>可设置 weights=none 从随机权重开始（需要更多图像和步数），或用 weights=FILE 指定本地文件。</translation>
    </message>
    <message>
        <source>The anchors follow the resolution: anchor_scales=%1.</source>
        <translation>锚框已随分辨率调整：anchor_scales=%1。</translation>
    </message>
    <message>
        <source>%1: is a file, and backup_to takes a folder</source>
        <translation>%1：是文件，而 backup_to 应为文件夹</translation>
    </message>
    <message>
        <source>Part of this run has been swapped out, which slows it down. Close other programs, or lower the memory limit.</source>
        <translation>此训练任务有部分内存被换出到交换空间，速度因此变慢。请关闭其他程序，或降低内存上限。</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>The run computed on %1, and goes on with %2. It learns the same, but not to the last bit.</source>
        <translation>训练任务之前使用 %1 计算，现在改用 %2 继续。学习结果相同，但不会逐位一致。</translation>
    </message>
    <message>
        <source>%1. No whole checkpoint is left. Restore a backup, or begin again with --checkpoint 0.</source>
        <translation>%1。已没有完好的检查点。请还原备份，或用 --checkpoint 0 重新开始。</translation>
    </message>
    <message>
        <source>No step is left to train, so %1 stays as it is.</source>
        <translation>已没有待训练的步数，因此 %1 保持不变。</translation>
    </message>
    <message>
        <source>%1: is pinned, so the run cannot go back before it. Branch with --out, or unpin it.</source>
        <translation>%1：已固定，因此训练任务不能回退到它之前。请用 --out 创建分支，或取消固定。</translation>
    </message>
    <message>
        <source>The checkpoints after step %1 are now in checkpoints/superseded.</source>
        <translation>第 %1 步之后的检查点现已移至 checkpoints/superseded。</translation>
    </message>
    <message>
        <source>Earlier scores no longer count. The best checkpoint so far, of step %1, is pinned.</source>
        <translation>之前的得分不再计入。目前最佳的检查点（第 %1 步）已固定。</translation>
    </message>
    <message>
        <source>The run goes on with the data as it is now.</source>
        <translation>训练任务将使用现有数据继续。</translation>
    </message>
    <message>
        <source>The run keeps computing %1, so that its results stay the same to the last bit. micro_batch=auto plans anew.</source>
        <translation>训练任务沿用原来的计算方式（%1），以使结果逐位一致。micro_batch=auto 可重新规划。</translation>
    </message>
    <message>
        <source>%1 The run goes by its own record, and the file is kept as %2. To change a setting, resume with key=value.</source>
        <translation>%1训练任务以自身的记录为准，该文件已保留为 %2。如要更改设置，请在继续训练时加上 key=value。</translation>
    </message>
    <message>
        <source>%1: has no room for a checkpoint of %2</source>
        <translation>%1：空间不足，放不下 %2 的检查点</translation>
    </message>
    <message>
        <source>%1. The disk is full, so the run is paused, and step %2 is saved. Free some space, then resume it.</source>
        <translation>%1。磁盘已满，因此训练任务已暂停，第 %2 步已保存。请释放一些空间后再继续。</translation>
    </message>
    <message>
        <source>Ended after step %1.</source>
        <translation>已在第 %1 步后结束。</translation>
    </message>
    <message>
        <source>Training on %1 from step %2, with %3.</source>
        <translation>在 %1 上从第 %2 步开始训练，%3。</translation>
    </message>
    <message>
        <source>There are too few images to hold any back, so the scores are on the training images.</source>
        <translation>图像太少，无法留出一部分，因此得分是在训练图像上得出的。</translation>
    </message>
    <message>
        <source>The run is slow because it waits for images. More loader threads, a higher memory limit for the cache, or smaller files would help.</source>
        <translation>训练任务因等待图像而变慢。增加加载线程、提高内存上限以供缓存，或使用更小的文件，都会有帮助。</translation>
    </message>
    <message>
        <source>The loss has not been finite since step %1. Try a lower learning rate.</source>
        <translation>从第 %1 步起，损失不再是有限值。请尝试降低学习率。</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is good.</source>
        <translation>第 %1 步的检查点是正常的。</translation>
    </message>
    <message>
        <source>Half precision gave values that are not finite, so the run goes on in fp32.</source>
        <translation>半精度产生了非有限值，因此训练任务改用 fp32 继续。</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set</source>
        <translation>已设置 HF_HUB_OFFLINE</translation>
    </message>
    <message>
        <source>what arrived does not have the published checksum</source>
        <translation>收到的内容与公布的校验和不符</translation>
    </message>
    <message>
        <source>The pretrained weights %1 are not on this machine, and cannot be downloaded: %2.</source>
        <translation>本机没有预训练权重 %1，也无法下载：%2。</translation>
    </message>
    <message>
        <source>%1 publishes no checksum for them</source>
        <translation>%1 未公布其校验和</translation>
    </message>
    <message>
        <source>%1 has no such model with a %2, or does not give it out (HTTP %3)</source>
        <translation>%1 上没有含 %2 的该模型，或不提供下载（HTTP %3）</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 无响应</translation>
    </message>
    <message>
        <source>has no tensor “%1” of the shape that the model needs</source>
        <translation>没有形状符合模型需要的张量“%1”</translation>
    </message>
    <message>
        <source>%1: is damaged, or is not a safetensors file</source>
        <translation>%1：已损坏，或不是 safetensors 文件</translation>
    </message>
    <message>
        <source>Its classes were “%1”, so the last layer keeps %2 of its %3 outputs, by name, and learns the rest anew.</source>
        <translation>它原有的类别为“%1”，因此最后一层的 %3 个输出中有 %2 个按名称保留，其余重新学习。</translation>
    </message>
    <message>
        <source>%1: has “%2”, so it is not the backbone %3</source>
        <translation>%1：含有“%2”，因此不是主干网络 %3</translation>
    </message>
    <message>
        <source>%1: has no matching “%2”, so it is not the backbone %3</source>
        <translation>%1：没有匹配的“%2”，因此不是主干网络 %3</translation>
    </message>
    <message>
        <source>%1: has no matching “%2”, so freezing would keep it random</source>
        <translation>%1：没有匹配的“%2”，冻结会使其保持随机值</translation>
    </message>
    <message>
        <source>%1: has no tensor that matches this model in name and shape</source>
        <translation>%1：没有名称和形状都与此模型匹配的张量</translation>
    </message>
    <message>
        <source>Starting with %1 of %2 tensors from %3.</source>
        <translation>%2 个张量中有 %1 个从 %3 载入作为初始值。</translation>
    </message>
    <message>
        <source>Training</source>
        <comment>what a run is doing</comment>
        <translation>训练中</translation>
    </message>
    <message>
        <source>This is an estimate. On the machine itself, CUDA is started and measured first.</source>
        <translation>这是估计值。在该机器上运行时，会先启动 CUDA 并进行实测。</translation>
    </message>
    <message>
        <source>Nothing is lost: going on with a plan that has more room.</source>
        <translation>没有任何丢失，将按余量更大的方案继续。</translation>
    </message>
    <message>
        <source>An allocation failed although the plan, of %1, is within the limit of %2, and no leaner plan is left. Close other programs, or raise %3.</source>
        <translation>尽管方案（%1）未超过上限 %2，内存分配仍然失败，且已没有更省内存的方案。请关闭其他程序，或提高 %3。</translation>
    </message>
    <message>
        <source>Predicting needs %1 of GPU memory, and the limit is %2. Raise gpu_memory, close other programs or use device=cpu.</source>
        <translation>预测需要 %1 显存，而上限为 %2。请提高 gpu_memory、关闭其他程序，或使用 device=cpu。</translation>
    </message>
    <message>
        <source>Predicting needs %1 of memory, and the limit is %2. Raise memory or close other programs.</source>
        <translation>预测需要 %1 内存，而上限为 %2。请提高 memory 或关闭其他程序。</translation>
    </message>
    <message>
        <source>%1 runs out while %2, and no leaner plan is left: an allocation failed although the plan, of %3, is within the limit of %4.</source>
        <translation>%1在%2时耗尽，且已没有更省内存的方案：尽管方案（%3）未超过上限 %4，内存分配仍然失败。</translation>
    </message>
    <message>
        <source>%1 runs out while %2: the run needs %3 and a margin of %4, and may use %5.</source>
        <translation>%1会在%2时耗尽：训练任务需要 %3 及 %4 的余量，而可用的只有 %5。</translation>
    </message>
    <message>
        <source>The largest parts are %1.</source>
        <translation>占用最多的是：%1。</translation>
    </message>
    <message>
        <source>Memory ran out while %1.</source>
        <translation>%1时内存耗尽。</translation>
    </message>
    <message>
        <source>cuDNN failed while %1, perhaps for lack of memory.</source>
        <translation>%1时 cuDNN 出错，可能是内存不足。</translation>
    </message>
    <message>
        <source>cuDNN fails even with the plan that takes least memory, so its installation may be broken or may not suit this GPU. ./run gpu-check tests it, and device=cpu goes on without it. The error is: %1</source>
        <translation>即使采用最省内存的方案，cuDNN 仍然出错，其安装可能已损坏或不适用于此 GPU。可用 ./run gpu-check 检查，或用 device=cpu 绕过它继续。错误为：%1</translation>
    </message>
    <message>
        <source>Nothing is lost: going on with %1.</source>
        <translation>没有任何丢失，将继续训练：%1。</translation>
    </message>
    <message>
        <source>--limit takes a size, such as 500MiB or 10GiB.</source>
        <translation>--limit 需要一个大小，例如 500MiB 或 10GiB。</translation>
    </message>
    <message>
        <source>The limit is %1.</source>
        <translation>上限为 %1。</translation>
    </message>
    <message>
        <source>Shows, clears or limits the cached frames of labelled videos.</source>
        <translation>显示、清空或限制已标注视频的帧缓存。</translation>
    </message>
    <message>
        <source>Channels: %1</source>
        <translation>通道数：%1</translation>
    </message>
    <message>
        <source>%1: is not text in UTF-8; save it as UTF-8</source>
        <translation>%1：不是 UTF-8 文本；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1: cannot be read as text; save it as UTF-8, or name its encoding, as in encoding=cp1252, encoding=gbk or encoding=utf-16le</source>
        <translation>%1：无法作为文本读取；请另存为 UTF-8，或指定其编码，例如 encoding=cp1252、encoding=gbk 或 encoding=utf-16le</translation>
    </message>
    <message>
        <source>%1: is not text in %2, which encoding= names for all label files. Name the right encoding, or save them all as UTF-8 and set encoding=none</source>
        <translation>%1：不是 %2 编码的文本，而 encoding= 为所有标注文件指定了该编码。请指定正确的编码，或全部另存为 UTF-8 并设置 encoding=none</translation>
    </message>
    <message>
        <source>%1: reading its labels takes at least %2 of memory, and the limit is %3. Raise memory=, or use a part of the dataset.</source>
        <translation>%1：读取其标注至少需要 %2 内存，而上限为 %3。请提高 memory=，或只使用数据集的一部分。</translation>
    </message>
    <message>
        <source>%1: reading its labels takes %2 of memory, and %3 are free. Close other programs, or use a part of the dataset.</source>
        <translation>%1：读取其标注需要 %2 内存，而空闲的只有 %3。请关闭其他程序，或只使用数据集的一部分。</translation>
    </message>
    <message>
        <source>numbers of channels, such as 0,2</source>
        <translation>通道编号，例如 0,2</translation>
    </message>
    <message>
        <source>To say how it is meant, set:</source>
        <translation>请通过以下设置说明其含义：</translation>
    </message>
    <message>
        <source>%1: reading it needs %2 of memory, and the limit is %3. Raise memory, close other programs, or cut the image into smaller ones.</source>
        <translation>%1：读取它需要 %2 内存，而上限为 %3。请提高 memory、关闭其他程序，或把图像切成几张小图。</translation>
    </message>
    <message>
        <source>%1: stands for one channel, but has %2. Save it as a grey image</source>
        <translation>%1：应当只代表一个通道，却有 %2 个。请另存为灰度图像</translation>
    </message>
    <message>
        <source>%1: its labelled frames need about %2 in %3, which that disk cannot spare. Free some space, or point XDG_CACHE_HOME at another disk.</source>
        <translation>%1：其已标注的帧在 %3 中约需 %2，该磁盘空间不足。请腾出空间，或把 XDG_CACHE_HOME 指向另一块磁盘。</translation>
    </message>
    <message>
        <source>Cached video frames take %1 in %2. Open datasets use %3 of that, which stays until they are closed.</source>
        <translation>缓存的视频帧在 %2 中占用 %1。其中 %3 正由已打开的数据集使用，会保留到它们关闭为止。</translation>
    </message>
    <message>
        <source>A frame of the video</source>
        <translation>视频中的一帧</translation>
    </message>
    <message>
        <source>%1: is a JPEG 2000 file of %2 channels, and the limit for those is 4. Save it as TIFF</source>
        <translation>%1：是有 %2 个通道的 JPEG 2000 文件，此类文件的上限为 4。请另存为 TIFF</translation>
    </message>
    <message>
        <source>%1: has %2 channels or pages, and the limit for one image is %3. Save those that matter as a file of their own</source>
        <translation>%1：有 %2 个通道或页面，而单张图像的上限为 %3。请把需要的部分另存为单独的文件</translation>
    </message>
    <message>
        <source>Its EXIF tag turns it, and the labels of such images (%1) do not tell whether their tool heeded that.</source>
        <translation>它的 EXIF 标签会旋转图像，而此类图像（%1）的标注无法表明标注工具是否遵循了该标签。</translation>
    </message>
    <message>
        <source>The labels match the images as a photo viewer shows them</source>
        <translation>标注与看图软件显示的图像一致</translation>
    </message>
    <message>
        <source>The labels match the pixels as they are stored</source>
        <translation>标注与存储的像素一致</translation>
    </message>
    <message>
        <source>is in an image format that Headroom does not decode, and is left out. Save it as JPEG or PNG</source>
        <translation>是 Headroom 无法解码的图像格式，已略过。请另存为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>%1: has a name that is not in UTF-8, so it cannot be opened. Rename it, or convert all such names, as with: convmv -f cp1252 -t utf8 -r --notest FOLDER</source>
        <translation>%1：名称不是 UTF-8 编码，因此无法打开。请重命名，或转换所有此类名称，例如：convmv -f cp1252 -t utf8 -r --notest 文件夹</translation>
    </message>
    <message>
        <source>%1: has the value %2, but the classes of a mask must be whole numbers below %3. Round them, or number them anew</source>
        <translation>%1：含有值 %2，但掩码的类别必须是小于 %3 的整数。请取整或重新编号</translation>
    </message>
    <message>
        <source>%1: has %2 channels or pages that differ, but a mask has one number for each pixel. Join them into one</source>
        <translation>%1：有 %2 个互不相同的通道或页面，但掩码的每个像素只能有一个数。请把它们合并为一个</translation>
    </message>
    <message>
        <source>The masks number their objects (%1), which are merged into one class. A model learns where objects are, but does not tell those that touch apart.</source>
        <translation>掩码为其对象（%1）逐个编号，这些对象被合并为一个类别。模型能学到对象在哪里，但不能分开相互接触的对象。</translation>
    </message>
    <message>
        <source>Each value of a mask marks one region, so the values may number objects or stand for classes. A class_names.txt with a line for each value would settle that.</source>
        <translation>掩码的每个值各标记一个区域，因此这些值可能是对象编号，也可能代表类别。提供每个值占一行的 class_names.txt 即可确定。</translation>
    </message>
    <message>
        <source>%1: its number of channels is %2, and that of the training images %3. Save it with the same channels as those</source>
        <translation>%1：其通道数为 %2，而训练图像为 %3。请以与训练图像相同的通道保存</translation>
    </message>
    <message>
        <source>%1. Or exclude it, or choose channels that all images have, as in channels=0.</source>
        <translation>%1。也可以排除它，或选择所有图像都有的通道，例如 channels=0。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Each channel is scaled by its own range from black to white: %1.</source>
        <translation>每个通道按各自从黑到白的范围缩放：%1。</translation>
    </message>
    <message>
        <source>The alpha channel holds measurements rather than transparency, so it is learned as channel %1. The setting channels can leave it out.</source>
        <translation>Alpha 通道保存的是测量值而非透明度，因此作为通道 %1 参与学习。可以用设置 channels 排除它。</translation>
    </message>
    <message>
        <source>Each TIFF stack has one set of labels, so its pages are learned as %1 channels of one image. The setting channels chooses among them.</source>
        <translation>每个 TIFF 堆栈只有一组标注，因此其各页作为一张图像的 %1 个通道参与学习。可以用设置 channels 从中选择。</translation>
    </message>
    <message>
        <source>%1: the dataset&apos;s health report lists %2 more.</source>
        <translation>%1：数据集的健康检查还列出了 %2 项。</translation>
    </message>
    <message>
        <source>has another bit depth than the training images, which go from %1 to %2. Its values, and those of images like it, are scaled by %3 to match</source>
        <translation>的位深与训练图像（范围 %1 到 %2）不同。它和同类图像的值已乘以 %3 以便匹配</translation>
    </message>
    <message>
        <source>has another bit depth than the training images. Its black and white, and those of images like it, are taken to be theirs</source>
        <translation>的位深与训练图像不同。它和同类图像的黑与白被视为训练图像的黑与白</translation>
    </message>
    <message>
        <source>%1: its values go from %2 to %3, and those of the training images from %4 to %5. Save it in the same units as those, or train on images like it</source>
        <translation>%1：其值的范围是 %2 到 %3，而训练图像是 %4 到 %5。请以与训练图像相同的单位保存，或用同类图像训练</translation>
    </message>
    <message>
        <source>%1: has another bit depth than the training images, and another brightness. Save its frames as images like those, or train on its frames.</source>
        <translation>%1：位深和亮度都与训练图像不同。请把它的帧保存为与训练图像同类的图像，或用它的帧训练。</translation>
    </message>
    <message>
        <source>Cityscapes withholds the labels of its test images, so those are left out (%1).</source>
        <translation>Cityscapes 不公开测试图像的标注，因此这些图像已略过（%1）。</translation>
    </message>
    <message>
        <source>Its classes are Cityscapes&apos; label ids: %1.</source>
        <translation>其类别是 Cityscapes 的标注 ID：%1。</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>“%1”列</translation>
    </message>
    <message>
        <source>Several columns of %1 could hold the classes.</source>
        <translation>%1 中有多列都可能是类别。</translation>
    </message>
    <message>
        <source>No labelled images were found, and one folder (%1) makes no classes. Name the folder that holds a folder for each class, or both images and labels.</source>
        <translation>未找到已标注的图像，而单个文件夹（%1）构不成类别。请指定每个类别各有一个子文件夹的文件夹，或同时包含图像和标注的文件夹。</translation>
    </message>
    <message>
        <source>No labelled images were found, and the names of its folders (%1) do not look like classes. Name the folder that holds both images and labels.</source>
        <translation>未找到已标注的图像，其文件夹的名称（%1）也不像类别。请指定同时包含图像和标注的文件夹。</translation>
    </message>
    <message>
        <source>Files such as %1 look like the masks of images such as %2.</source>
        <translation>%1 等文件看起来是 %2 等图像的掩码。</translation>
    </message>
    <message>
        <source>Images with masks</source>
        <translation>带掩码的图像</translation>
    </message>
    <message>
        <source>Its folders hold further folders, and either could be the classes.</source>
        <translation>其文件夹中还有子文件夹，两者都可能是类别。</translation>
    </message>
    <message>
        <source>Its folders are taken as classes. To learn a column of %1 instead, name it with labels=.</source>
        <translation>其文件夹被视为类别。若要改为学习 %1 的某一列，请用 labels= 指定。</translation>
    </message>
    <message>
        <source>Folders as classes (%1): %2</source>
        <translation>以文件夹为类别（%1）：%2</translation>
    </message>
    <message>
        <source>Its label files and its folders sort the images differently. For example, %1 has the label “%2”.</source>
        <translation>其标注文件与文件夹对图像的分类不一致。例如，%1 的标注是“%2”。</translation>
    </message>
    <message>
        <source>Classes from the label files (%1): %2</source>
        <translation>来自标注文件的类别（%1）：%2</translation>
    </message>
    <message>
        <source>Files such as %1 seem to hold its labels, in a form that Headroom does not read. Export them as COCO, Pascal VOC or masks.</source>
        <translation>%1 等文件似乎保存着标注，但 Headroom 无法读取这种形式。请导出为 COCO、Pascal VOC 或掩码。</translation>
    </message>
    <message>
        <source>The folder “%1” seems to hold masks, but their names do not pair up with the images. Each image needs one mask of the same name. Of several kinds of masks, choose one with labels= and a part of its path.</source>
        <translation>文件夹“%1”似乎存放着掩码，但其名称与图像对应不上。每张图像需要一个同名掩码。如有多种掩码，请用 labels= 加其路径的一部分来选择。</translation>
    </message>
    <message>
        <source>The folder “%1” lies among the class folders, but is not named like a class. If it is none, move it out of the dataset.</source>
        <translation>文件夹“%1”位于类别文件夹之间，但名称不像类别。如果它不是类别，请把它移出数据集。</translation>
    </message>
    <message>
        <source>Most of its images (%1) lie in no class folder, and would be left out.</source>
        <translation>大多数图像（%1）不在任何类别文件夹中，将被略过。</translation>
    </message>
    <message>
        <source>%1: has rotated boxes of five numbers, whose angle each tool means differently. Export them with their corners as a segmentation</source>
        <translation>%1：含有用五个数表示的旋转框，而各工具对其角度的定义不同。请把角点作为分割轮廓导出</translation>
    </message>
    <message>
        <source>column %1 has no body part</source>
        <translation>第 %1 列没有身体部位</translation>
    </message>
    <message>
        <source>“%1” lacks its column x or y, so it counts as unlabelled</source>
        <translation>“%1”缺少 x 列或 y 列，因此视为未标注</translation>
    </message>
    <message>
        <source>%1: has no labels in the format “%2”. Name another, or set format=auto.</source>
        <translation>%1：没有“%2”格式的标注。请指定其他格式，或设置 format=auto。</translation>
    </message>
    <message>
        <source>%1: has no labels for the task “%3” in the format “%2”. Name another, or set format=auto.</source>
        <translation>%1：没有用于任务“%3”的“%2”格式标注。请指定其他格式，或设置 format=auto。</translation>
    </message>
    <message>
        <source>the JSON in the column “%1” is damaged or cut short</source>
        <translation>“%1”列中的 JSON 已损坏或不完整</translation>
    </message>
    <message>
        <source>%1: gives most images (%2 of %3) several classes, and Headroom learns one class for each image. Make a table with one class in each row, or name a column with labels=.</source>
        <translation>%1：给大多数图像（%3 张中的 %2 张）指定了多个类别，而 Headroom 对每张图像只学习一个类别。请制作每行一个类别的表格，或用 labels= 指定一列。</translation>
    </message>
    <message>
        <source>%1 has a region that is damaged, or is no rectangle, ellipse, polygon, brush or keypoint</source>
        <translation>%1 有一个区域已损坏，或不是矩形、椭圆、多边形、画笔或关键点</translation>
    </message>
    <message>
        <source>%1: has a task with %2 images rather than one</source>
        <translation>%1：有一个任务包含 %2 张图像，而不是一张</translation>
    </message>
    <message>
        <source>Numbered objects, merged into one class</source>
        <translation>逐个编号的对象，合并为一个类别</translation>
    </message>
    <message>
        <source>A class for each value (%1)</source>
        <translation>每个值一个类别（%1）</translation>
    </message>
    <message>
        <source>The masks of single objects (%1) are merged into one class. A model learns where objects are, but does not tell those that touch apart.</source>
        <translation>单个对象的掩码（%1）被合并为一个类别。模型能学到对象在哪里，但不能分开相互接触的对象。</translation>
    </message>
    <message>
        <source>Masks like %1</source>
        <translation>与 %1 同类的掩码</translation>
    </message>
    <message>
        <source>It has several kinds of masks, and one kind is learned at a time.</source>
        <translation>它有多种掩码，而一次只能学习一种。</translation>
    </message>
    <message>
        <source>%1: is an nnU-Net dataset of “%2” files. NIfTI and other volumes are not read. Save the slices as PNG or TIFF, and set file_ending to match.</source>
        <translation>%1：是由“%2”文件组成的 nnU-Net 数据集。不支持读取 NIfTI 等体数据。请把各层保存为 PNG 或 TIFF，并相应设置 file_ending。</translation>
    </message>
    <message>
        <source>%1: “%2” is a region of several mask values, but each pixel can have only one class. Give each value a name of its own in labels.</source>
        <translation>%1：“%2”是由多个掩码值组成的区域，但每个像素只能有一个类别。请在 labels 中为每个值单独命名。</translation>
    </message>
    <message>
        <source>%1: “%2” needs a mask value of its own in labels.</source>
        <translation>%1：“%2”在 labels 中需要有自己的掩码值。</translation>
    </message>
    <message>
        <source>%1: needs channel_names, and labels with up to %2 classes.</source>
        <translation>%1：需要 channel_names，以及最多含 %2 个类别的 labels。</translation>
    </message>
    <message>
        <source>%1: gives “%2” another mask value than it had in training. Number the classes as they were.</source>
        <translation>%1：“%2”的掩码值与训练时不同。请按原来的方式为类别编号。</translation>
    </message>
    <message>
        <source>is not named like CASE_0000%1, and is left out</source>
        <translation>的名称不符合 CASE_0000%1 的形式，已略过</translation>
    </message>
    <message>
        <source>%1: lacks a channel or has one too many, since dataset.json names %2</source>
        <translation>%1：通道缺少或多余，因为 dataset.json 列出了 %2 个</translation>
    </message>
    <message>
        <source>%1: has the value %2, which %3 does not name. Add it to the labels there.</source>
        <translation>%1：含有 %3 未列出的值 %2。请把它加入该文件的 labels。</translation>
    </message>
    <message>
        <source>%1: holds several nnU-Net datasets, such as %2 and %3. Name the folder of one.</source>
        <translation>%1：包含多个 nnU-Net 数据集，例如 %2 和 %3。请指定其中一个的文件夹。</translation>
    </message>
    <message>
        <source>does not have the columns of its format</source>
        <translation>的列不符合其格式</translation>
    </message>
    <message>
        <source>has boxes for images that were not downloaded (%1)</source>
        <translation>含有未下载图像的框（%1）</translation>
    </message>
    <message>
        <source>is not a table of numbers as pandas stores one. Save it as CSV instead</source>
        <translation>不是 pandas 所保存的那种数值表。请改存为 CSV</translation>
    </message>
    <message>
        <source>%1: has no field “%2” for labels= to choose, only %3</source>
        <translation>%1：没有可供 labels= 选择的字段“%2”，只有 %3</translation>
    </message>
    <message>
        <source>Its field “%1” gives the classes. To learn another (%2), name it with labels=.</source>
        <translation>类别取自其字段“%1”。若要学习其他字段（%2），请用 labels= 指定。</translation>
    </message>
    <message>
        <source>gives a region of %1 %2 classes rather than one, so that image is left out</source>
        <translation>给 %1 的一个区域指定了 %2 个类别而不是一个，因此该图像已略过</translation>
    </message>
    <message>
        <source>lists images more than once (%1). Each gets the labels of all its entries.</source>
        <translation>多次列出了同一图像（%1）。每张图像会得到其所有条目的标注。</translation>
    </message>
    <message>
        <source>repeats labels that are given elsewhere. Such images (%1) are used once, in the split that lists them first.</source>
        <translation>重复了别处已有的标注。此类图像（%1）只使用一次，归入最先列出它们的划分。</translation>
    </message>
    <message>
        <source>labels %1 a second time, otherwise than %2 does, so the image is left out. Remove the labels that are wrong</source>
        <translation>再次标注了 %1，且与 %2 不一致，因此该图像已略过。请删除错误的标注</translation>
    </message>
    <message>
        <source>Images (%1) are labelled twice, and differently, such as %2 in %3 and in %4.</source>
        <translation>有图像（%1）被标注了两次且不一致，例如 %3 和 %4 中的 %2。</translation>
    </message>
    <message>
        <source>%1: %2 Move the labels that are wrong out of the dataset.</source>
        <translation>%1：%2 请把错误的标注移出数据集。</translation>
    </message>
    <message>
        <source>Only the labels in %1</source>
        <translation>仅使用 %1 中的标注</translation>
    </message>
    <message>
        <source>It has label files that cannot be read. %1</source>
        <translation>它有无法读取的标注文件。%1</translation>
    </message>
    <message>
        <source>Boxes in the format “%1” (%2)</source>
        <translation>“%1”格式的框（%2）</translation>
    </message>
    <message>
        <source>Its folders look like classes, but a few images (%1) have masks.</source>
        <translation>其文件夹看起来是类别，但有少数图像（%1）带有掩码。</translation>
    </message>
    <message>
        <source>Its folders look like classes, but its images have boxes too (%1 of %2).</source>
        <translation>其文件夹看起来是类别，但图像也带有框（%2 张中的 %1 张）。</translation>
    </message>
    <message>
        <source>It has boxes in several formats, and they differ.</source>
        <translation>它有多种格式的框，且互不一致。</translation>
    </message>
    <message>
        <source>its mask is not rising pairs of a start, from 1, and a length that fit the %1×%2 pixels of %3. Use the images at their original size, or save the masks as PNG files</source>
        <translation>其掩码不是能放入 %3 的 %1×%2 像素的递增“起点（从 1 开始）、长度”数对。请使用原始尺寸的图像，或把掩码保存为 PNG 文件</translation>
    </message>
    <message>
        <source>has a mask of %1×%2 pixels for %3, which has %4×%5. Use the images at their original size</source>
        <translation>为 %3 提供的掩码是 %1×%2 像素，而该图像是 %4×%5。请使用原始尺寸的图像</translation>
    </message>
    <message>
        <source>Its masks count pixels down the columns, as Kaggle defines EncodedPixels. If they count along the rows, set format=rle-rows.</source>
        <translation>其掩码按列计数像素，与 Kaggle 对 EncodedPixels 的定义一致。如果是按行计数，请设置 format=rle-rows。</translation>
    </message>
    <message>
        <source>a “%1” in %2 lies under a shape of another class and of the same size. A pixel has one class, so the later shape counts.</source>
        <translation>%2 中的一个“%1”位于另一类别的同样大小的形状之下。每个像素只有一个类别，因此以后面的形状为准。</translation>
    </message>
    <message>
        <source>Rectangles (%1) are filled, like the other shapes.</source>
        <translation>矩形（%1）与其他形状一样被填充。</translation>
    </message>
    <message>
        <source>has the same “%1” twice in %2, at (%3, %4). Both count as objects, so remove one if it is a slip.</source>
        <translation>在 %2 的 (%3, %4) 处有两个相同的“%1”。两者都算作对象；如属失误，请删除一个。</translation>
    </message>
    <message>
        <source>%1 has the column “%2”. If its boxes are rotated, export them with four corners each, as YOLO OBB.</source>
        <translation>%1 含有“%2”列。如果其中的框是旋转的，请以每框四个角点的 YOLO OBB 格式导出。</translation>
    </message>
    <message>
        <source>The boxes are upright; pass over that number</source>
        <translation>框没有旋转；忽略该数值</translation>
    </message>
    <message>
        <source>A cell such as “%1” may name one class or list several. Headroom learns one class for each image.</source>
        <translation>“%1”这样的单元格可能是一个类别的名称，也可能列出了多个类别。Headroom 对每张图像只学习一个类别。</translation>
    </message>
    <message>
        <source>Each different cell is a class (%1)</source>
        <translation>每种不同的单元格是一个类别（%1）</translation>
    </message>
    <message>
        <source>Cells list tags; leave out the images that have several</source>
        <translation>单元格列出的是标签；略过有多个标签的图像</translation>
    </message>
    <message>
        <source>Export them as %1 instead.</source>
        <translation>请改为导出成 %1。</translation>
    </message>
    <message>
        <source>Convert them to COCO, to YOLO or to a PNG mask for each image.</source>
        <translation>请转换为 COCO、YOLO，或每张图像一个 PNG 掩码。</translation>
    </message>
    <message>
        <source>Save them as a PNG or TIFF mask for each image.</source>
        <translation>请为每张图像保存一个 PNG 或 TIFF 掩码。</translation>
    </message>
    <message>
        <source>Save the masks as PNG in Cellpose: from its File menu, or with --save_png.</source>
        <translation>请在 Cellpose 中把掩码保存为 PNG：使用其 File 菜单，或加上 --save_png。</translation>
    </message>
    <message>
        <source>Make the labelIds images with cityscapesScripts, and open the folder that holds both gtFine and leftImg8bit.</source>
        <translation>请用 cityscapesScripts 生成 labelIds 图像，再打开同时包含 gtFine 和 leftImg8bit 的文件夹。</translation>
    </message>
    <message>
        <source>Save the images, and any masks, as PNG or TIFF files.</source>
        <translation>请把图像及掩码（如有）保存为 PNG 或 TIFF 文件。</translation>
    </message>
    <message>
        <source>If it holds the labels, save it as CSV.</source>
        <translation>如果其中是标注，请另存为 CSV。</translation>
    </message>
    <message>
        <source>Open the archive itself rather than its folder, or unpack it first.</source>
        <translation>请直接打开该压缩包而不是它所在的文件夹，或先解压。</translation>
    </message>
    <message>
        <source>Unpack it, and open the folder. Of archives, only zip is opened as it is.</source>
        <translation>请解压后打开文件夹。压缩包中只有 zip 可以直接打开。</translation>
    </message>
    <message>
        <source>%1: holds labels in the format %2, which Headroom does not read. %3</source>
        <translation>%1：含有 %2 格式的标注，Headroom 无法读取该格式。%3</translation>
    </message>
    <message>
        <source>%1 is in a format that Headroom does not look into (%2). %3</source>
        <translation>%1 属于 Headroom 不会查看其内容的格式（%2）。%3</translation>
    </message>
    <message>
        <source>%1: has a region of %2 that lacks numbers or is of an unknown shape</source>
        <translation>%1：%2 有一个区域缺少数值，或形状未知</translation>
    </message>
    <message>
        <source>%1: labels a video or a group of files, and only VIA&apos;s labels of single images are read</source>
        <translation>%1：标注的是视频或一组文件，而 VIA 的标注只支持单张图像</translation>
    </message>
    <message>
        <source>%1: its line “# ATTRIBUTE” is missing or damaged, so the classes have no names. Export it from VIA again</source>
        <translation>%1：“# ATTRIBUTE”一行缺失或已损坏，因此类别没有名称。请从 VIA 重新导出</translation>
    </message>
    <message>
        <source>an object has a shape, but no &lt;bndbox&gt;</source>
        <translation>有一个对象带有形状，却没有 &lt;bndbox&gt;</translation>
    </message>
    <message>
        <source>%1 has a number after its boxes that may be an angle. If they are rotated, export them with four corners each, as YOLO OBB.</source>
        <translation>%1 的框后面还有一个数，可能是角度。如果框是旋转的，请以每框四个角点的 YOLO OBB 格式导出。</translation>
    </message>
    <message>
        <source>has boxes without an outline (%1). Their pixels are ignored, and are learned neither as object nor as background.</source>
        <translation>含有没有轮廓的框（%1）。其像素被忽略，既不作为对象也不作为背景学习。</translation>
    </message>
    <message>
        <source>%1: has changed since it was opened</source>
        <translation>%1：打开之后已被更改</translation>
    </message>
    <message>
        <source>%1: has the TIFF compression %2, which cannot be read. Save it uncompressed, or with LZW or Deflate</source>
        <translation>%1：使用了无法读取的 TIFF 压缩方式 %2。请以不压缩、LZW 或 Deflate 方式保存</translation>
    </message>
    <message>
        <source>%1: has a kind of pixels that cannot be read. Save it as grey or RGB values of 8, 16 or 32 bits</source>
        <translation>%1：像素类型无法读取。请保存为 8、16 或 32 位的灰度或 RGB 值</translation>
    </message>
    <message>
        <source>%1: lists only %2 of its %3 pages, as Fiji saves stacks of over 4 GiB. Save it as OME-TIFF, or in parts</source>
        <translation>%1：%3 页中只列出了 %2 页，Fiji 保存超过 4 GiB 的堆栈时就会如此。请保存为 OME-TIFF，或分成几部分</translation>
    </message>
    <message>
        <source>%1: its pages differ in size or in their kind of pixels. Save each as a file of its own</source>
        <translation>%1：各页的尺寸或像素类型不同。请把每页保存为单独的文件</translation>
    </message>
    <message>
        <source>%1: its %2 pages do not divide into the %3 channels that it declares. Save each series as a file of its own</source>
        <translation>%1：其 %2 页无法均分为所声明的 %3 个通道。请把每个序列保存为单独的文件</translation>
    </message>
    <message>
        <source>%1: at least %2 of its %3 images cannot be read. The first is %4.</source>
        <translation>%1：其 %3 张图像中至少有 %2 张无法读取。第一张是 %4。</translation>
    </message>
    <message>
        <source>Images that could not be read are left out. The first is %1.</source>
        <translation>无法读取的图像已略过。第一张是 %1。</translation>
    </message>
    <message>
        <source>%1: takes %2 unpacked, but only %3 are free in %4. Unpack it on another disk, and open that folder.</source>
        <translation>%1：解压后占用 %2，但 %4 中只有 %3 空闲。请解压到另一块磁盘，再打开该文件夹。</translation>
    </message>
    <message>
        <source>%1: holds “%2” twice. Unpack it yourself, and open that folder.</source>
        <translation>%1：“%2”出现了两次。请自行解压，再打开该文件夹。</translation>
    </message>
    <message>
        <source>holds names that are not in UTF-8. Name their encoding, as in encoding=cp850 or encoding=gbk, or unpack it yourself and open that folder.</source>
        <translation>含有非 UTF-8 编码的名称。请指定其编码，例如 encoding=cp850 或 encoding=gbk，或自行解压后打开该文件夹。</translation>
    </message>
    <message>
        <source>holds “%1”, which is a link or needs a password. Unpack it yourself, and open that folder.</source>
        <translation>含有“%1”，它是链接或需要密码。请自行解压，再打开该文件夹。</translation>
    </message>
    <message>
        <source>cannot be unpacked, and may be damaged or cut short (%1). Fetch it again, or unpack it yourself and open that folder.</source>
        <translation>无法解压，可能已损坏或不完整（%1）。请重新获取，或自行解压后打开该文件夹。</translation>
    </message>
    <message>
        <source>These scores are with tile=%1, and the model was trained with tile=%2, which may score differently.</source>
        <translation>这些得分基于 tile=%1，而模型是以 tile=%2 训练的，得分可能不同。</translation>
    </message>
    <message>
        <source>The model was trained on %1 of these %2 images, so the scores are better than they will be on new ones.</source>
        <translation>这 %2 张图像中有 %1 张参与过训练，因此得分会高于在新图像上的表现。</translation>
    </message>
    <message>
        <source>%1: another process has begun to write here. Name a new folder.</source>
        <translation>%1：另一个进程已开始写入此处。请指定一个新文件夹。</translation>
    </message>
    <message>
        <source>No COCO file names %1 of the %2 images, so their image_id is Headroom&apos;s own, and coco-images.json lists it. To score against a COCO file, keep that beside the images.</source>
        <translation>%2 张图像中有 %1 张未出现在任何 COCO 文件里，因此其 image_id 由 Headroom 自行指定，并列在 coco-images.json 中。若要对照某个 COCO 文件评分，请把它放在图像旁边。</translation>
    </message>
    <message>
        <source>IoU with background %1</source>
        <translation>含背景的 IoU %1</translation>
    </message>
    <message>
        <source>%1. The old checkpoint of step %2 stays for now, and the run goes on.</source>
        <translation>%1。第 %2 步的旧检查点暂时保留，训练任务继续进行。</translation>
    </message>
    <message>
        <source>the image has been edited, replaced or damaged</source>
        <translation>图像已被编辑、替换或损坏</translation>
    </message>
    <message>
        <source>%1: belongs to the run %2, which is never overwritten. Name a place elsewhere.</source>
        <translation>%1：属于训练任务 %2，绝不会被覆盖。请指定其他位置。</translation>
    </message>
    <message>
        <source>%1: exists, and is no .%2 file, so it is not replaced. Name a new file.</source>
        <translation>%1：已存在且不是 .%2 文件，因此不会被替换。请指定一个新文件。</translation>
    </message>
    <message>
        <source>Foreground IoU</source>
        <translation>前景 IoU</translation>
    </message>
    <message>
        <source>Foreground Dice</source>
        <translation>前景 Dice</translation>
    </message>
    <message>
        <source>IoU with background</source>
        <translation>含背景的 IoU</translation>
    </message>
    <message>
        <source>Dice with background</source>
        <translation>含背景的 Dice</translation>
    </message>
    <message>
        <source>%1: none of the training images can be read.</source>
        <translation>%1：没有一张训练图像可以读取。</translation>
    </message>
    <message>
        <source>The run is paused after step %1, and nothing is lost. Bring the files back, or remove the damaged ones, and resume it.</source>
        <translation>训练任务已在第 %1 步之后暂停，没有任何损失。请恢复这些文件或移除损坏的文件，然后继续训练。</translation>
    </message>
    <message>
        <source>%1: none of the images to score can be read.</source>
        <translation>%1：没有一张待评估的图像可以读取。</translation>
    </message>
    <message>
        <source>%1 redirects without end, or to an insecure address</source>
        <translation>%1 不断重定向，或重定向到不安全的地址</translation>
    </message>
    <message>
        <source>%1 answers with HTTP %2</source>
        <translation>%1 返回 HTTP %2</translation>
    </message>
    <message>
        <source>The mask value %1 is taken to mean “ignore” (%2 pixels).</source>
        <translation>掩码值 %1 被视为“忽略”（%2 个像素）。</translation>
    </message>
    <message>
        <source>Its annotations of %1 differ. Mark one as the ground truth in Label Studio, or delete the others.</source>
        <translation>其中对 %1 的各份标注不一致。请在 Label Studio 中把一份标记为 Ground Truth，或删除其余的。</translation>
    </message>
    <message>
        <source>Prefer the annotator “%1”</source>
        <translation>优先采用标注者“%1”</translation>
    </message>
    <message>
        <source>The field “%1”</source>
        <translation>字段“%1”</translation>
    </message>
    <message>
        <source>Several of its fields could hold the classes.</source>
        <translation>它有多个字段都可能是类别。</translation>
    </message>
    <message>
        <source>Its run-length masks do not show in which order they count the pixels. Choose one, and check the masks on the Data page.</source>
        <translation>看不出其游程编码掩码按什么顺序计数像素。请选择一种，并在“数据”页检查掩码。</translation>
    </message>
    <message>
        <source>Down the columns</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>Along the rows</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>Its labels (%1) look like measurements or identifiers rather than classes. Headroom learns no numbers, so sort them into a few classes, or name another column with labels=.</source>
        <translation>其标注（%1）看起来是测量值或编号，而不是类别。Headroom 不学习数值，请把它们分成少数几个类别，或用 labels= 指定另一列。</translation>
    </message>
    <message>
        <source>%1: has %2 pages of %3×%4 pixels, as an array with its channels last comes out of tifffile. Save it with planarconfig=&apos;contig&apos;</source>
        <translation>%1：有 %2 页，每页 %3×%4 像素，tifffile 保存通道在最后一维的数组时就会如此。请用 planarconfig=&apos;contig&apos; 保存</translation>
    </message>
    <message>
        <source>Writes a model&apos;s predictions to DIR/predictions.jsonl, and in other tools&apos; formats.</source>
        <translation>将模型的预测结果写入 DIR/predictions.jsonl，并写成其他工具的格式。</translation>
    </message>
    <message>
        <source>Resumes a run that was paused or killed. With --out, resumes a copy of it.</source>
        <translation>继续已暂停或被终止的训练任务；使用 --out 时在其副本中继续。</translation>
    </message>
    <message>
        <source>Other notes</source>
        <translation>其他说明</translation>
    </message>
    <message>
        <source>This classifier was trained on images of %1x%2, and takes no other size.</source>
        <translation>此分类器是用 %1x%2 的图像训练的，不接受其他尺寸。</translation>
    </message>
    <message>
        <source>Its corners lie from 0 to 1, and are taken as normalized coordinates.</source>
        <translation>角点坐标都在 0 到 1 之间，视为归一化坐标。</translation>
    </message>
    <message>
        <source>is rotated by its EXIF tag, and its labels do not tell whether their tool heeded that. Check the labels of such images (%1). If they miss, change label_frame.</source>
        <translation>已按 EXIF 标签旋转，但无法从标注得知标注工具是否考虑了这一点。请检查此类图像（%1）的标注。如有错位，请更改 label_frame。</translation>
    </message>
    <message>
        <source>has only corners from 0 to 1 for %1, which are taken as normalized coordinates</source>
        <translation>%1 的角点坐标都在 0 到 1 之间，视为归一化坐标</translation>
    </message>
    <message>
        <source>lists images without a region (%1), which count as background images. If they are only not labelled yet, exclude them</source>
        <translation>列出了没有区域的图像（%1），它们将被视为背景图像。如果只是尚未标注，请排除它们</translation>
    </message>
    <message>
        <source>%1 is not a normalized coordinate, from 0 to 1</source>
        <translation>%1 不是 0 到 1 之间的归一化坐标</translation>
    </message>
    <message>
        <source>It also fits with tile=%1, in overlapping tiles, which changes the predictions a little.</source>
        <translation>使用 tile=%1 以相互重叠的切片处理也能放下，但结果会略有变化。</translation>
    </message>
    <message>
        <source>“%1” cannot hold the predictions of a model for task=%2.</source>
        <translation>“%1”无法保存 task=%2 的模型的预测结果。</translation>
    </message>
    <message>
        <source>%1: has no channel %2, which is among those used for training. Its channels go from 0 to %3</source>
        <translation>%1：没有用于训练的通道 %2。它的通道是 0 到 %3</translation>
    </message>
    <message>
        <source>Let Headroom choose gradient accumulation and activation checkpointing. What is learned stays the same.</source>
        <translation>让 Headroom 自行选择梯度累积和激活检查点。学习结果不变。</translation>
    </message>
    <message>
        <source>Use batches of %1, since %2 cannot be split into groups for ghost batch norm.</source>
        <translation>将批大小设为 %1，因为 %2 无法拆分为 Ghost 批归一化的分组。</translation>
    </message>
    <message>
        <source>Use mixed precision. Results differ slightly, and older GPUs get slower.</source>
        <translation>使用混合精度。结果略有不同，较旧的 GPU 会变慢。</translation>
    </message>
    <message>
        <source>each batch in micro-batches of %1</source>
        <translation>每批分为微批次，每个 %1 张</translation>
    </message>
    <message>
        <source>%1, with activation checkpointing in %2 of the blocks</source>
        <translation>%1，并对 %2 个网络块使用激活检查点</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Here, and for precision and recall above, predictions count from a confidence of %1%.</source>
        <translation>此处以及上面的精确率和召回率，只统计置信度不低于 %1% 的预测结果。</translation>
    </message>
    <message>
        <source>Fraction of animals missed</source>
        <translation>漏掉的动物所占比例</translation>
    </message>
    <message>
        <source>Fraction of predictions that mix animals</source>
        <translation>混淆了不同动物的预测所占比例</translation>
    </message>
    <message>
        <source>Flipping stays off, since the names do not tell which keypoints are left and right. Name them with flip_pairs, or set flip_pairs=none if no keypoint has a side.</source>
        <translation>无法从名称判断关键点的左右，因此翻转保持关闭。请用 flip_pairs 指定；如果关键点都不分左右，请设置 flip_pairs=none。</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>%1 (threads: %2, micro-batch: %3, checkpointed blocks: %4, validation batch: %5)</source>
        <translation>%1（线程数：%2，微批次：%3，激活检查点网络块：%4，验证批大小：%5）</translation>
    </message>
    <message>
        <source>Writing images:</source>
        <translation>正在写入图像：</translation>
    </message>
    <message>
        <source>Writes a dataset&apos;s images and labels in another format.</source>
        <translation>以另一种格式写出数据集的图像和标注。</translation>
    </message>
    <message>
        <source>is the mask of another image, and is left out with all such files (%1). To learn the masks, set task=%2.</source>
        <translation>是另一张图像的掩码，已与所有此类文件（%1）一起略过。若要学习这些掩码，请设置 task=%2。</translation>
    </message>
    <message>
        <source>Images with no class or with several (%1) are left out.</source>
        <translation>没有类别或有多个类别的图像（%1）被略去。</translation>
    </message>
    <message>
        <source>A folder for each class</source>
        <translation>每个类别一个文件夹</translation>
    </message>
    <message>
        <source>One class for each whole image.</source>
        <translation>每幅图像一个类别。</translation>
    </message>
    <message>
        <source>Its boxes are used. To learn its outlines as masks instead, set task=%1.</source>
        <translation>使用其中的边界框。如要改为将轮廓作为掩膜学习，请设置 task=%1。</translation>
    </message>
    <message>
        <source>Several classes have the same id, so all are numbered anew from 1.</source>
        <translation>多个类别的 ID 相同，因此全部从 1 起重新编号。</translation>
    </message>
    <message>
        <source>Difficult objects (%1) become crowds, which are not scored either.</source>
        <translation>困难目标（%1）变为群体（iscrowd），同样不参与评分。</translation>
    </message>
    <message>
        <source>Tracks (%1) are numbered in track_id, without their names.</source>
        <translation>轨迹（%1）在 track_id 中编号，不保留名称。</translation>
    </message>
    <message>
        <source>Boxes, outlines and keypoints, in a JSON file for each split.</source>
        <translation>边界框、轮廓和关键点，每个划分一个 JSON 文件。</translation>
    </message>
    <message>
        <source>Most of its shapes are boxes. To learn masks instead, set task=%1.</source>
        <translation>其中的形状多为边界框。如要改为学习掩膜，请设置 task=%1。</translation>
    </message>
    <message>
        <source>Its shapes are used. To learn the classes of whole images instead, set task=%1.</source>
        <translation>使用其中的形状。如要改为学习整张图像的类别，请设置 task=%1。</translation>
    </message>
    <message>
        <source>Each connected area of the masks (%1) becomes an object, and their first class the background.</source>
        <translation>掩膜（%1）中的每个连通区域成为一个目标，第一个类别成为背景。</translation>
    </message>
    <message>
        <source>Objects without a box (%1) get the one around their outline or keypoints.</source>
        <translation>没有边界框的目标（%1）使用其轮廓或关键点的外接框。</translation>
    </message>
    <message>
        <source>Objects that cover none of their image (%1) are left out.</source>
        <translation>未覆盖图像任何部分的目标（%1）被略去。</translation>
    </message>
    <message>
        <source>Outlines (%1) are painted into masks, where objects of one class merge.</source>
        <translation>轮廓（%1）被绘入掩膜，同一类别的目标会合并。</translation>
    </message>
    <message>
        <source>Objects without an outline (%1) become areas to ignore in the masks.</source>
        <translation>没有轮廓的目标（%1）在掩膜中成为忽略区域。</translation>
    </message>
    <message>
        <source>Areas to ignore (%1) are left out.</source>
        <translation>忽略区域（%1）已略过。</translation>
    </message>
    <message>
        <source>Images whose names repeat or are not safe get new ones (%1), as in %2.</source>
        <translation>名称重复或不安全的图像（%1）已重命名，例如 %2。</translation>
    </message>
    <message>
        <source>The name “%1” is not safe in this format, and becomes “%2”.</source>
        <translation>名称“%1”在此格式中不安全，已改为“%2”。</translation>
    </message>
    <message>
        <source>%1: gives %2 several points of one name, and does not say which belong to one animal. Group each animal&apos;s points under a box of its own, or learn them as dots with task=%3.</source>
        <translation>%1：给 %2 标了多个同名的点，却没有说明哪些属于同一只动物。请把每只动物的点归到各自的框下，或用 task=%3 把它们作为圆点学习。</translation>
    </message>
    <message>
        <source>It has boxes too. To learn those, set task=%1.</source>
        <translation>其中也有边界框。如要学习边界框，请设置 task=%1。</translation>
    </message>
    <message>
        <source>“%1” is no format that Headroom writes. Choose one of: %2.</source>
        <translation>Headroom 不能写出“%1”格式。请从以下格式中选择：%2。</translation>
    </message>
    <message>
        <source>The format “%1” can hold none of this dataset&apos;s labels. These can: %2.</source>
        <translation>“%1”格式无法保存此数据集的任何标注。以下格式可以：%2。</translation>
    </message>
    <message>
        <source>Before training in DeepLabCut, run deeplabcut.convertcsv2h5 on config.yaml.</source>
        <translation>在 DeepLabCut 中训练之前，请对 config.yaml 运行 deeplabcut.convertcsv2h5。</translation>
    </message>
    <message>
        <source>Images without keypoints (%1) are left out.</source>
        <translation>没有关键点的图像（%1）被略去。</translation>
    </message>
    <message>
        <source>Keypoints of one animal or several, in a project with a table for each video.</source>
        <translation>一只或多只动物的关键点，项目中每个视频一张表。</translation>
    </message>
    <message>
        <source>classes of whole images (%1)</source>
        <translation>整幅图像的类别（%1）</translation>
    </message>
    <message>
        <source>masks (%1)</source>
        <translation>掩膜（%1）</translation>
    </message>
    <message>
        <source>boxes (%1)</source>
        <translation>边界框（%1）</translation>
    </message>
    <message>
        <source>outlines (%1)</source>
        <translation>轮廓（%1）</translation>
    </message>
    <message>
        <source>keypoints (%1)</source>
        <translation>关键点（%1）</translation>
    </message>
    <message>
        <source>the classes of objects (%1)</source>
        <translation>目标的类别（%1）</translation>
    </message>
    <message>
        <source>class ids (%1)</source>
        <translation>类别 ID（%1）</translation>
    </message>
    <message>
        <source>the marks of crowds (%1)</source>
        <translation>群体标记（%1）</translation>
    </message>
    <message>
        <source>the marks of difficult objects (%1)</source>
        <translation>困难目标的标记（%1）</translation>
    </message>
    <message>
        <source>the marks of pixels to ignore (%1)</source>
        <translation>忽略像素的标记（%1）</translation>
    </message>
    <message>
        <source>hidden keypoints (%1)</source>
        <translation>被遮挡的关键点（%1）</translation>
    </message>
    <message>
        <source>the skeleton&apos;s edges (%1)</source>
        <translation>骨架的连线（%1）</translation>
    </message>
    <message>
        <source>flip pairs (%1)</source>
        <translation>翻转配对（%1）</translation>
    </message>
    <message>
        <source>tracks (%1)</source>
        <translation>轨迹（%1）</translation>
    </message>
    <message>
        <source>the split of validation and test images (%1)</source>
        <translation>验证和测试图像的划分（%1）</translation>
    </message>
    <message>
        <source>These are left out: %1.</source>
        <translation>以下内容被略去：%1。</translation>
    </message>
    <message>
        <source>Images of more than 8 bits or with further channels (%1) keep their values, which many tools cannot read.</source>
        <translation>超过 8 位或带有额外通道的图像（%1）保留原值，许多工具无法读取。</translation>
    </message>
    <message>
        <source>Images without a mask (%1) are left out.</source>
        <translation>没有掩膜的图像（%1）被略去。</translation>
    </message>
    <message>
        <source>Images and masks</source>
        <translation>图像和掩膜</translation>
    </message>
    <message>
        <source>A PNG for each image, with the class of each pixel.</source>
        <translation>每张图像一个 PNG，记录每个像素的类别。</translation>
    </message>
    <message>
        <source>Its folders are taken as classes. To learn its boxes instead, set task=%1.</source>
        <translation>其中的文件夹被视为类别。如要改为学习边界框，请设置 task=%1。</translation>
    </message>
    <message>
        <source>Its label files are used. To take its folders as classes instead, set task=%1.</source>
        <translation>使用其中的标注文件。如要改为将文件夹视为类别，请设置 task=%1。</translation>
    </message>
    <message>
        <source>%1: is not grey or RGB of 8 or 16 bits, so SLEAP cannot embed it. Convert to COCO instead.</source>
        <translation>%1：不是 8 位或 16 位的灰度或 RGB 图像，SLEAP 无法嵌入。请改为转换成 COCO。</translation>
    </message>
    <message>
        <source>Hidden keypoints (%1) keep their places, but SLEAP treats them as unlabelled.</source>
        <translation>被遮挡的关键点（%1）保留位置，但 SLEAP 将其视为未标注。</translation>
    </message>
    <message>
        <source>Images with an alpha channel (%1) lose it.</source>
        <translation>带 Alpha 通道的图像（%1）会失去该通道。</translation>
    </message>
    <message>
        <source>Keypoints and tracks, in a package with the frames for each split.</source>
        <translation>关键点和轨迹，每个划分一个含帧图像的包。</translation>
    </message>
    <message>
        <source>Crowds (%1) become difficult objects, which are not scored either.</source>
        <translation>群体（%1）变为困难目标，同样不参与评分。</translation>
    </message>
    <message>
        <source>Boxes (%1) are rounded to whole pixels.</source>
        <translation>边界框（%1）取整到整像素。</translation>
    </message>
    <message>
        <source>Boxes in an XML file for each image, and masks with a palette.</source>
        <translation>边界框（每张图像一个 XML 文件），以及带调色板的掩膜。</translation>
    </message>
    <message>
        <source>Lines of more than six numbers are read as outlines, and become the box around them. To learn them as masks, set task=%1. If they hold keypoints, give kpt_shape in data.yaml.</source>
        <translation>超过六个数的行按轮廓读取，并转换为其外接框。如要作为掩膜学习，请设置 task=%1。如果其中是关键点，请在 data.yaml 中给出 kpt_shape。</translation>
    </message>
    <message>
        <source>%1 is not a normalized coordinate, from 0 to 1. If the line has keypoints, set task=%2</source>
        <translation>%1 不是 0 到 1 之间的归一化坐标。如果该行含有关键点，请设置 task=%2</translation>
    </message>
    <message>
        <source>Classes are numbered from 0, which changes their ids (%1).</source>
        <translation>类别从 0 起编号，其 ID 因此改变（%1）。</translation>
    </message>
    <message>
        <source>Crowds (%1) are left out, so their areas count as background.</source>
        <translation>群体（%1）被略去，其区域按背景处理。</translation>
    </message>
    <message>
        <source>Keypoints outside their image (%1) become unlabelled.</source>
        <translation>位于图像之外的关键点（%1）变为未标注。</translation>
    </message>
    <message>
        <source>Boxes that differ from their outline (%1) become the box around it.</source>
        <translation>与轮廓不一致的边界框（%1）改为轮廓的外接框。</translation>
    </message>
    <message>
        <source>Objects without an outline (%1) get their box as one.</source>
        <translation>没有轮廓的目标（%1）以其边界框作为轮廓。</translation>
    </message>
    <message>
        <source>Boxes, outlines or keypoints, in a text file for each image.</source>
        <translation>边界框、轮廓或关键点，每张图像一个文本文件。</translation>
    </message>
    <message>
        <source>Gives a run a name and a note, or shows them.</source>
        <translation>为训练任务设置名称和备注，或显示它们。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>%1: holds no images</source>
        <translation>%1：不含图像</translation>
    </message>
    <message>
        <source>Raise the limit to %1, which leaves room to spare. What is learned stays the same.</source>
        <translation>将上限提高到 %1，留有余量。学到的内容不变。</translation>
    </message>
    <message>
        <source>The limit is the one in the settings. The machine has enough free.</source>
        <translation>该上限来自设置。本机的空闲内存是足够的。</translation>
    </message>
    <message>
        <source>It takes three validations to tell how the run is going.</source>
        <translation>三次验证之后才能判断训练情况。</translation>
    </message>
    <message>
        <source>The model is still improving on the validation images.</source>
        <translation>模型在验证图像上仍在进步。</translation>
    </message>
    <message>
        <source>The validation score has levelled off.</source>
        <translation>验证得分已趋于平稳。</translation>
    </message>
    <message>
        <source>The model is overfitting: it improves on the training images, and gets worse on others.</source>
        <translation>模型正在过拟合：在训练图像上变好，在其他图像上变差。</translation>
    </message>
    <message>
        <source>The run is diverging: its loss has risen, as it does when the learning rate is too high.</source>
        <translation>训练正在发散：损失上升了，学习率过高时就会如此。</translation>
    </message>
    <message>
        <source>The model “%1” has no backbone to freeze. Set freeze=off.</source>
        <translation>模型“%1”没有可冻结的主干网络。请设置 freeze=off。</translation>
    </message>
    <message>
        <source>The available memory has changed. Going on within %1, with %2.</source>
        <translation>可用内存已变化。将在 %1 以内继续，采用%2。</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>the setting “%1”</source>
        <translation>设置“%1”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pictures or video, drawn on</source>
        <translation>绘有预测的图像或视频</translation>
    </message>
    <message>
        <source>Train on tiles of %1 pixels. All detail stays, but less is seen at once, and an epoch has more steps.</source>
        <translation>用 %1 像素的切片训练。细节全部保留，但一次看到的范围更小，且每轮步数更多。</translation>
    </message>
    <message>
        <source>%1: is a camera. Name it after “headroom predict RUN”.</source>
        <translation>%1：是相机。请把它写在“headroom predict RUN”之后。</translation>
    </message>
    <message>
        <source>--size and --static are for ONNX. Weights alone have no size.</source>
        <translation>--size 和 --static 只用于 ONNX。权重本身没有尺寸。</translation>
    </message>
    <message>
        <source>--frames is for a camera, and takes a number from 1.</source>
        <translation>--frames 只用于相机，取值从 1 开始。</translation>
    </message>
    <message>
        <source>A static export needs the size of your images after resizing, as in --size %1x%2.</source>
        <translation>静态导出需要图像缩放后的尺寸，例如 --size %1x%2。</translation>
    </message>
    <message>
        <source>Type the name of the class that the camera sees.</source>
        <translation>请输入相机所拍类别的名称。</translation>
    </message>
    <message>
        <source>“%1” cannot be a folder&apos;s name. Use letters, digits and spaces.</source>
        <translation>“%1”不能用作文件夹名称。请使用文字、数字和空格。</translation>
    </message>
    <message>
        <source>A folder named “%1” would be read as a part of the dataset, not as a class. Choose another name.</source>
        <translation>名为“%1”的文件夹会被当作数据集的一部分，而不是类别。请换一个名称。</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>%1: is back.</source>
        <translation>%1：已恢复连接。</translation>
    </message>
    <message>
        <source>%1: sends no frames. Check the address, the user name and the password.</source>
        <translation>%1：没有发送画面。请检查地址、用户名和密码。</translation>
    </message>
    <message>
        <source>%1: gives no frames. Check the camera&apos;s cable, and that no other program uses it.</source>
        <translation>%1：没有画面。请检查相机线缆，并确认没有其他程序在使用它。</translation>
    </message>
    <message>
        <source>%1: there is no such camera. Plug it in. Under WSL, attach it with usbipd first.</source>
        <translation>%1：没有这台相机。请插上它。在 WSL 中，需先用 usbipd 连接。</translation>
    </message>
    <message>
        <source>%1: you may not use this camera. Join the group “video”, and log in again.</source>
        <translation>%1：您无权使用这台相机。请加入“video”用户组后重新登录。</translation>
    </message>
    <message>
        <source>%1: is a recording, not a live stream. Download it, and open the file.</source>
        <translation>%1：是录像，不是实时视频流。请下载后打开该文件。</translation>
    </message>
    <message>
        <source>%1: is disconnected. Waiting for it to come back.</source>
        <translation>%1：连接已断开。正在等待恢复。</translation>
    </message>
    <message>
        <source>This camera needs GStreamer. Install the packages gstreamer1.0-tools, gstreamer1.0-plugins-base and gstreamer1.0-plugins-good.</source>
        <translation>这台相机需要 GStreamer。请安装软件包 gstreamer1.0-tools、gstreamer1.0-plugins-base 和 gstreamer1.0-plugins-good。</translation>
    </message>
    <message>
        <source>%1 frames/s, latency %2 ms</source>
        <translation>%1 帧/秒，延迟 %2 毫秒</translation>
    </message>
    <message>
        <source>Jetson Nano %1 GB, on its CPU</source>
        <translation>Jetson Nano %1 GB，使用 CPU</translation>
    </message>
    <message>
        <source>Faster R-CNN has no static export: it needs NMS and RoiAlign inside the network, and TensorRT 8.2 has no RoiAlign. Train an SSD with model=ssd, or use the ordinary ONNX export with ONNX Runtime or TensorRT 8.5.</source>
        <translation>Faster R-CNN 不支持静态导出：它的网络内部需要 NMS 和 RoiAlign，而 TensorRT 8.2 没有 RoiAlign。请用 model=ssd 训练 SSD，或将普通的 ONNX 导出用于 ONNX Runtime 或 TensorRT 8.5。</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>选择相机</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>No camera is plugged in. Type the address of a stream.</source>
        <translation>没有连接相机。请输入视频流的地址。</translation>
    </message>
    <message>
        <source>Choose a camera, or type the address of a stream.</source>
        <translation>请选择相机，或输入视频流的地址。</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>The model %1 has no backbone, and starts from random weights. To use the backbone, take the model %2.</source>
        <translation>模型 %1 没有主干网络，将从随机权重开始训练。要使用主干网络，请选择模型 %2。</translation>
    </message>
    <message>
        <source>Freeze the backbone&apos;s batch norm. Short runs usually score lower.</source>
        <translation>冻结主干网络的批归一化。训练时间较短时，得分通常较低。</translation>
    </message>
    <message>
        <source>The model %1 does not take the backbone %2. Try model=%3.</source>
        <translation>模型 %1 不支持主干网络 %2。可尝试 model=%3。</translation>
    </message>
    <message>
        <source>The model %1 does not take the backbone %2. Try backbone=%3.</source>
        <translation>模型 %1 不支持主干网络 %2。可尝试 backbone=%3。</translation>
    </message>
    <message>
        <source>A pretrained backbone keeps its own normalisation. Try norm=auto.</source>
        <translation>预训练的主干网络保留自身的归一化方式。可尝试 norm=auto。</translation>
    </message>
    <message>
        <source>Tells how long a run takes, and whether it fits here or on a machine such as orin-nano-8gb or gpu-4gb.</source>
        <translation>说明一次运行需要多久，以及它能否放入本机或 orin-nano-8gb、gpu-4gb 等机器。</translation>
    </message>
    <message>
        <source>%1 trains %2 times as fast as two cores of an AMD Zen 3.</source>
        <translation>%1 的训练速度是 AMD Zen 3 两个核心的 %2 倍。</translation>
    </message>
    <message>
        <source>Other programs kept it busy meanwhile.</source>
        <translation>测量期间有其他程序占用了它。</translation>
    </message>
    <message>
        <source>Measures this machine&apos;s speed again, from which the duration of a run is planned.</source>
        <translation>重新测量本机的速度，运行时长据此估算。</translation>
    </message>
    <message>
        <source>a duration such as 90s, 10min or 1h30min</source>
        <translation>时长，例如 90s、10min 或 1h30min</translation>
    </message>
    <message>
        <source>The last fit has learned from these images, so the scores are those of the best checkpoint before it.</source>
        <translation>最终拟合已学习过这些图像，因此分数来自它之前的最佳检查点。</translation>
    </message>
    <message>
        <source>The last fit begins after step %1 of %2, so the scores will tell little about the final model.</source>
        <translation>最终拟合在第 %1 步（共 %2 步）之后开始，因此分数难以反映最终模型。</translation>
    </message>
    <message>
        <source>Pretrained weights cannot be downloaded, so auto chooses among the models that need no download. They may score lower.</source>
        <translation>无法下载预训练权重，因此 auto 只在无需下载的模型中选择。它们的分数可能较低。</translation>
    </message>
    <message>
        <source>The model that suits this data best does not fit in memory, so auto chooses a lighter one. It may score lower.</source>
        <translation>最适合这些数据的模型放不进内存，因此 auto 选择了更轻的模型。其分数可能较低。</translation>
    </message>
    <message>
        <source>No time is set, so the run has the usual length for this much data.</source>
        <translation>未设置时间，因此运行采用这一数据量的常规长度。</translation>
    </message>
    <message>
        <source>There is time for the features of each image, in this many views: %1.</source>
        <translation>时间足够为每张图像计算这么多个视图的特征：%1。</translation>
    </message>
    <message>
        <source>Labels are few, so the model is scored at step %1, and then learns from the validation images too.</source>
        <translation>标注较少，因此模型在第 %1 步评分，之后也从验证图像中学习。</translation>
    </message>
    <message>
        <source>The speed of %1 cannot be measured (%2). Set steps or epochs in place of a time.</source>
        <translation>无法测量 %1 的速度（%2）。请设置 steps 或 epochs 来代替时间。</translation>
    </message>
    <message>
        <source>At %1×%2 pixels the images keep their shape, and as much detail as the time allows.</source>
        <translation>在 %1×%2 像素下，图像保持原有形状，并在时间允许的范围内保留细节。</translation>
    </message>
    <message>
        <source>With under ten images a class, only a last layer is trained, on the features of a pretrained DINOv2.</source>
        <translation>每类不足十张图像，因此只在预训练 DINOv2 的特征上训练最后一层。</translation>
    </message>
    <message>
        <source>A pretrained ConvNeXt learns most from few labels, and there is time to fine-tune it.</source>
        <translation>预训练的 ConvNeXt 从少量标注中学得最多，而且有时间对它微调。</translation>
    </message>
    <message>
        <source>Time is short, so only a last layer is trained, on the features of a pretrained DINOv2.</source>
        <translation>时间较短，因此只在预训练 DINOv2 的特征上训练最后一层。</translation>
    </message>
    <message>
        <source>A pretrained ResNet-18 is light enough for this time and memory.</source>
        <translation>预训练的 ResNet-18 足够轻，适合当前的时间和内存。</translation>
    </message>
    <message>
        <source>From random weights, a small network learns soonest.</source>
        <translation>从随机权重开始时，小网络学得最快。</translation>
    </message>
    <message>
        <source>The classes look the same mirrored and upside down, so the images are flipped both ways.</source>
        <translation>各类别在镜像和倒置后看起来相同，因此图像会沿两个方向翻转。</translation>
    </message>
    <message>
        <source>The classes look the same mirrored, so the images are flipped from left to right.</source>
        <translation>各类别在镜像后看起来相同，因此图像会左右翻转。</translation>
    </message>
    <message>
        <source>The objects are small in large images, so the images stay large and are cut into tiles.</source>
        <translation>图像大而目标小，因此图像保持大尺寸并切成图块。</translation>
    </message>
    <message>
        <source>At this resolution the small objects measure about %1 pixels.</source>
        <translation>在此分辨率下，小目标约为 %1 像素。</translation>
    </message>
    <message>
        <source>Faster R-CNN on a pretrained ResNet-18 learns boxes soonest.</source>
        <translation>基于预训练 ResNet-18 的 Faster R-CNN 学习边界框最快。</translation>
    </message>
    <message>
        <source>An SSD on a pretrained MobileNet needs least memory.</source>
        <translation>基于预训练 MobileNet 的 SSD 所需内存最少。</translation>
    </message>
    <message>
        <source>Faster R-CNN can learn boxes from random weights too.</source>
        <translation>Faster R-CNN 也能从随机权重开始学习边界框。</translation>
    </message>
    <message>
        <source>The animal is about %1 pixels long and fills little of a frame, so training takes tiles around it.</source>
        <translation>动物长约 %1 像素，只占画面的一小部分，因此训练时在它周围截取图块。</translation>
    </message>
    <message>
        <source>The animal is about %1 pixels long, so the frames can be reduced.</source>
        <translation>动物长约 %1 像素，因此可以缩小画面。</translation>
    </message>
    <message>
        <source>The animals are not seen from above, so a backbone that knows photographs helps.</source>
        <translation>动物不是俯视拍摄的，因此熟悉照片的骨干网络会有帮助。</translation>
    </message>
    <message>
        <source>A small hourglass takes the most steps in the time, which precise keypoints need.</source>
        <translation>小型沙漏网络在同样时间内步数最多，而精确的关键点正需要这一点。</translation>
    </message>
    <message>
        <source>%1: has no validation images of its own for a last fit. Set last_fit=0.</source>
        <translation>%1：没有自己的验证图像可用于最终拟合。请设置 last_fit=0。</translation>
    </message>
    <message>
        <source>The thinnest class is about %1 pixels wide, so the images stay large and are cut into tiles.</source>
        <translation>最细的类别宽约 %1 像素，因此图像保持大尺寸并切成图块。</translation>
    </message>
    <message>
        <source>The regions are large, so the images are reduced and seen whole.</source>
        <translation>区域较大，因此图像会被缩小并整幅输入。</translation>
    </message>
    <message>
        <source>A U-Net on a pretrained ResNet-18 learns most from few masks.</source>
        <translation>基于预训练 ResNet-18 的 U-Net 从少量掩码中学得最多。</translation>
    </message>
    <message>
        <source>From random weights, a plain U-Net learns soonest.</source>
        <translation>从随机权重开始时，普通 U-Net 学得最快。</translation>
    </message>
    <message>
        <source>Fine structures without colour are unlike photographs, so a plain U-Net learns them sooner than a pretrained one.</source>
        <translation>没有颜色的精细结构与照片不同，因此普通 U-Net 比预训练的学得更快。</translation>
    </message>
    <message>
        <source>The images show no top and bottom, as from a microscope or from above, so they are flipped both ways.</source>
        <translation>图像没有上下之分，如同显微或俯视图像，因此会沿两个方向翻转。</translation>
    </message>
    <message>
        <source>The last fit begins. It learns from the validation images too, so there are no more scores.</source>
        <translation>最终拟合开始。它也从验证图像中学习，因此之后不再评分。</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>Most objects fit in a quarter of an image, so half of the examples are mosaics of four images.</source>
        <translation>大多数目标不超过图像的四分之一，因此一半的样本是由四张图像拼成的马赛克。</translation>
    </message>
    <message>
        <source>“headroom %1” is followed by one of: %2.</source>
        <translation>“headroom %1”之后应为以下之一：%2。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Trying learning rates:</source>
        <translation>正在尝试学习率：</translation>
    </message>
    <message>
        <source>Suggested: lr=%1</source>
        <translation>建议：lr=%1</translation>
    </message>
    <message>
        <source>Tries learning rates for a hundred steps, and suggests one. It writes nothing.</source>
        <translation>用一百步尝试不同的学习率，并给出建议。不写入任何文件。</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列为空。</translation>
    </message>
    <message>
        <source>These times hold if it starts now: headroom queue start</source>
        <translation>以上时间以现在启动为准：headroom queue start</translation>
    </message>
    <message>
        <source>The queue has no entry “%1”. “headroom queue list” shows their numbers.</source>
        <translation>队列中没有条目“%1”。“headroom queue list”可显示编号。</translation>
    </message>
    <message>
        <source>%1: is a run, which is queued as it is. For a new run with its settings, name %1/config.yaml.</source>
        <translation>%1：是一个训练任务，只能按原样加入队列。要用它的设置新建任务，请指定 %1/config.yaml。</translation>
    </message>
    <message>
        <source>Checks that a run fits, and queues it. A run that exists is queued by its folder alone.</source>
        <translation>检查训练任务是否放得下，并将其加入队列。已有的任务只需指定其文件夹。</translation>
    </message>
    <message>
        <source>Shows the queue, and when each run ends.</source>
        <translation>显示队列及每个训练任务的结束时间。</translation>
    </message>
    <message>
        <source>Trains the queued runs, and ends when none is left.</source>
        <translation>训练队列中的任务，全部完成后退出。</translation>
    </message>
    <message>
        <source>Pauses the queue and its runs.</source>
        <translation>暂停队列及其训练任务。</translation>
    </message>
    <message>
        <source>Changes a queued run that has not begun.</source>
        <translation>修改队列中尚未开始的训练任务。</translation>
    </message>
    <message>
        <source>Gives a queued run another number.</source>
        <translation>更改训练任务在队列中的编号。</translation>
    </message>
    <message>
        <source>Lets a paused or failed run wait for its turn again.</source>
        <translation>让已暂停或失败的训练任务重新排队。</translation>
    </message>
    <message>
        <source>Takes a run out of the queue. What it has trained stays.</source>
        <translation>将训练任务移出队列。已训练的内容会保留。</translation>
    </message>
    <message>
        <source>%1: has begun, so the queue cannot change its settings. Remove it from the queue, and resume it with the changes.</source>
        <translation>%1：已经开始，队列无法更改其设置。请将其移出队列，再带着更改继续训练。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>That run is no longer in the queue.</source>
        <translation>该训练任务已不在队列中。</translation>
    </message>
    <message>
        <source>%1: is not a queue that this version of Headroom can read. Update Headroom, or delete the file to start with an empty queue.</source>
        <translation>%1：不是此版本的 Headroom 能读取的队列。请更新 Headroom，或删除该文件以从空队列开始。</translation>
    </message>
    <message>
        <source>%1: is taken by a run in the queue. Name another folder.</source>
        <translation>%1：已被队列中的训练任务占用。请指定其他文件夹。</translation>
    </message>
    <message>
        <source>The queue is running already. “headroom queue list” shows it.</source>
        <translation>队列已在运行。“headroom queue list”可显示队列。</translation>
    </message>
    <message>
        <source>The run is no longer there. Bring it back, or remove it from the queue.</source>
        <translation>该训练任务已不存在。请将其恢复，或移出队列。</translation>
    </message>
    <message>
        <source>Resuming %1.</source>
        <translation>正在继续 %1。</translation>
    </message>
    <message>
        <source>Starting %1.</source>
        <translation>正在启动 %1。</translation>
    </message>
    <message>
        <source>Finished %1.</source>
        <translation>%1 已完成。</translation>
    </message>
    <message>
        <source>It crashed or was killed %1 times without getting further. Its messages are in %2.</source>
        <translation>它已崩溃或被终止 %1 次，且没有任何进展。其消息位于 %2。</translation>
    </message>
    <message>
        <source>%1: cannot be started: %2</source>
        <translation>%1：无法启动：%2</translation>
    </message>
    <message>
        <source>in %1, at %2</source>
        <translation>%1 后，即 %2</translation>
    </message>
    <message>
        <source>The loss did not fall clearly at any rate, so none is suggested. Keep the automatic rate, or test again with a larger batch.</source>
        <translation>损失在任何学习率下都没有明显下降，因此没有建议。请保留自动学习率，或用更大的批次再试。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It takes %3.</source>
        <translation>--%1 不能是“%2”。它接受：%3。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Memory to predict</source>
        <translation>预测所需内存</translation>
    </message>
    <message>
        <source>Prediction time</source>
        <translation>预测耗时</translation>
    </message>
    <message>
        <source>The best run is in %1.</source>
        <translation>最佳训练任务位于 %1。</translation>
    </message>
    <message>
        <source>The sweep is paused. Go on with: headroom sweep --out %1</source>
        <translation>参数搜索已暂停。继续：headroom sweep --out %1</translation>
    </message>
    <message>
        <source>%1 %2 at step %3 of %4</source>
        <translation>%1 %2，第 %3 步，共 %4 步</translation>
    </message>
    <message>
        <source>Searches for the best settings in a given time. Without --vary, it chooses what to vary. The same command resumes it.</source>
        <translation>在给定时间内搜索最佳设置。不带 --vary 时自动选择要改变的设置。同一命令可继续搜索。</translation>
    </message>
    <message>
        <source>cuda:N for another GPU, or several such as cuda:0,1 or cpu,cpu</source>
        <translation>cuda:N 表示其他 GPU，或多个设备，如 cuda:0,1 或 cpu,cpu</translation>
    </message>
    <message>
        <source>This build&apos;s LibTorch has no c10d, so a run cannot have several ranks. Start one process, on one device.</source>
        <translation>此构建的 LibTorch 没有 c10d，因此训练任务不能有多个 rank。请在一个设备上启动一个进程。</translation>
    </message>
    <message>
        <source>The ranks cannot meet at %1, port %2: %3</source>
        <translation>各 rank 无法在 %1 的端口 %2 会合：%3</translation>
    </message>
    <message>
        <source>The connection between the ranks has failed.</source>
        <translation>各 rank 之间的连接已中断。</translation>
    </message>
    <message>
        <source>The environment variable %1 is “%2”, and must be a number from %3 to %4. To train in one process, unset WORLD_SIZE.</source>
        <translation>环境变量 %1 为“%2”，但必须是 %3 到 %4 之间的数。要在单个进程中训练，请取消设置 WORLD_SIZE。</translation>
    </message>
    <message>
        <source>Rank %1 (process %2 on %3)</source>
        <translation>Rank %1（%3 上的进程 %2）</translation>
    </message>
    <message>
        <source>These ranks have not joined at %1, port %2: %3. Start the same command on every machine.</source>
        <translation>以下 rank 未在 %1 的端口 %2 加入：%3。请在每台机器上运行同一命令。</translation>
    </message>
    <message>
        <source>%1 listens at %2 and this one at %3, so they cannot reach each other. Give --master-addr the first machine&apos;s IP address.</source>
        <translation>%1 监听 %2，而本进程监听 %3，二者无法互通。请为 --master-addr 指定第一台机器的 IP 地址。</translation>
    </message>
    <message>
        <source>%1 is lost: it was killed, has crashed, or is cut off.</source>
        <translation>%1 已丢失：它被终止、崩溃或断开了连接。</translation>
    </message>
    <message>
        <source>%1 cannot go on: %2</source>
        <translation>%1 无法继续：%2</translation>
    </message>
    <message>
        <source>%1 was interrupted.</source>
        <translation>%1 被中断。</translation>
    </message>
    <message>
        <source>%1: the first rank&apos;s machine cannot be reached: %2</source>
        <translation>%1：无法连接第一个 rank 所在的机器：%2</translation>
    </message>
    <message>
        <source>The ranks cannot meet at %1, port %2: %3. Choose another MASTER_PORT.</source>
        <translation>各 rank 无法在 %1 的端口 %2 会合：%3。请选择其他 MASTER_PORT。</translation>
    </message>
    <message>
        <source>%1, with %2 ranks</source>
        <translation>%1，共 %2 个 rank</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>内存不够</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>The best is %1, with %2 %3: %4.</source>
        <translation>最佳为 %1，%2 为 %3：%4。</translation>
    </message>
    <message>
        <source>The best so far is %1, with %2 %3: %4.</source>
        <translation>目前最佳为 %1，%2 为 %3：%4。</translation>
    </message>
    <message>
        <source>On the test images it scores %1.</source>
        <translation>它在测试图像上的得分为 %1。</translation>
    </message>
    <message>
        <source>The same settings with different seeds gave %1, so differences up to %2 are noise.</source>
        <translation>相同设置在不同随机种子下得到 %1，因此不超过 %2 的差异属于噪声。</translation>
    </message>
    <message>
        <source>Within the noise of the best: %1.</source>
        <translation>与最佳的差异在噪声范围内：%1。</translation>
    </message>
    <message>
        <source>No time was left to try other seeds, so small differences may be noise.</source>
        <translation>没有时间尝试其他随机种子，因此小的差异可能只是噪声。</translation>
    </message>
    <message>
        <source>%1: “%2” is not the name of a trial</source>
        <translation>%1：“%2”不是试验的名称</translation>
    </message>
    <message>
        <source>%1: has changed since the sweep began, so new trials could not be compared with the old ones. Put it back as it was, or start another sweep.</source>
        <translation>%1：自搜索开始后已改变，新试验将无法与旧试验比较。请恢复原状，或开始新的搜索。</translation>
    </message>
    <message>
        <source>No trial could be trained. %1: %2</source>
        <translation>没有任何试验能够训练。%1：%2</translation>
    </message>
    <message>
        <source>%1 has no effect on this model, so there is no use in varying it.</source>
        <translation>%1 对此模型没有影响，改变它没有意义。</translation>
    </message>
    <message>
        <source>One trial takes about %1, and the whole sweep has only %2. Give it more time, or the trials fewer steps.</source>
        <translation>一次试验约需 %1，而整个搜索只有 %2。请增加时间，或减少试验的步数。</translation>
    </message>
    <message>
        <source>To fit in the time, a trial takes %1 steps in place of the usual %2. The best settings for a longer run may differ.</source>
        <translation>为了在限定时间内完成，每次试验为 %1 步，而非通常的 %2 步。更长的训练任务可能有不同的最佳设置。</translation>
    </message>
    <message>
        <source>%1: has too few images to hold any back, so trials cannot be compared.</source>
        <translation>%1：图像太少，无法留出验证集，因此无法比较试验。</translation>
    </message>
    <message>
        <source>%1 is varied twice. Give it one range, or one set.</source>
        <translation>%1 被指定变化了两次。请只给出一个范围或一个集合。</translation>
    </message>
    <message>
        <source>%1: holds a sweep that differs in: %2. Repeat its command to go on with it, or name another folder.</source>
        <translation>%1：已有一个参数搜索，其以下内容不同：%2。请重复它的命令以继续，或指定其他文件夹。</translation>
    </message>
    <message>
        <source>It would take about %1, which is more than the whole sweep has.</source>
        <translation>它约需 %1，超过了整个搜索的时间。</translation>
    </message>
    <message>
        <source>Its validation loss is not finite.</source>
        <translation>其验证损失不是有限值。</translation>
    </message>
    <message>
        <source>%1 cannot vary in a sweep, since all trials share their files, their length and their machine. Give it one value, as %1=…</source>
        <translation>%1 不能在参数搜索中变化，因为所有试验共用文件、训练长度和机器。请给它一个值，如 %1=…</translation>
    </message>
    <message>
        <source>“%1” is neither a rising range, such as lr=1e-4..1e-1, nor a set of several values, such as filters=8/16/32.</source>
        <translation>“%1”既不是递增的范围（如 lr=1e-4..1e-1），也不是多个值的集合（如 filters=8/16/32）。</translation>
    </message>
    <message>
        <source>device lists %1 GPUs, and this machine has %2 ranks. Set device=auto.</source>
        <translation>device 列出了 %1 个 GPU，而本机有 %2 个 rank。请设置 device=auto。</translation>
    </message>
    <message>
        <source>The run is paused after step %1, and nothing is lost. It can be resumed with any number of ranks.</source>
        <translation>训练任务已在第 %1 步后暂停，没有任何丢失。可用任意数量的 rank 继续。</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0.</source>
        <translation>--%1 需要一个不小于 0 的数。</translation>
    </message>
    <message>
        <source>Predicted:</source>
        <translation>已预测：</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a size such as 320x240, or the shorter side such as 256, from %1 to %2, or a scale such as 50%</source>
        <translation>尺寸（如 320x240）或短边长度（如 256），范围为 %1 到 %2，或比例（如 50%）</translation>
    </message>
    <message>
        <source>Most of its shapes are outlines, so they are learned as masks. To learn boxes instead, set task=%1, and to count the objects task=%2.</source>
        <translation>其中的形状多为轮廓，因此作为掩码学习。如要改为学习边界框，请设置 task=%1；如要统计对象，请设置 task=%2。</translation>
    </message>
    <message>
        <source>Boxes without an outline (%1) are neither learned from nor scored.</source>
        <translation>没有轮廓的边界框（%1）既不用于学习，也不参与评分。</translation>
    </message>
    <message>
        <source>%1: has ROIs on several slices of a stack. Save each slice as an image with a ROI set of its own</source>
        <translation>%1：在堆栈的多个切片上有 ROI。请把每个切片保存为一张图像，并各配一个 ROI 集</translation>
    </message>
    <message>
        <source>has lines or points (%1), which have no area and are left out</source>
        <translation>含有线或点（%1），它们没有面积，已略去</translation>
    </message>
    <message>
        <source>%1: is damaged, or no ROI of ImageJ. Save it again from the ROI Manager</source>
        <translation>%1：已损坏，或不是 ImageJ 的 ROI。请从 ROI Manager 重新保存</translation>
    </message>
    <message>
        <source>Numbered objects, to tell apart and count</source>
        <translation>已编号的对象，用于区分和计数</translation>
    </message>
    <message>
        <source>%1: is a JPEG, which blurs the numbers of objects. Save it as PNG</source>
        <translation>%1：是 JPEG，会使对象编号失真。请保存为 PNG</translation>
    </message>
    <message>
        <source>Its masks show classes and do not number their objects, so each connected area counts as one object. Those that touch are learned as one.</source>
        <translation>其掩码表示类别，并未给对象编号，因此每个连通区域算作一个对象。相互接触的对象会被当作一个来学习。</translation>
    </message>
    <message>
        <source>Each object is outlined by itself, so the model learns to tell them apart. For merged masks set task=%1, and for boxes task=%2.</source>
        <translation>每个对象都有各自的轮廓，因此模型会学习区分它们。如需合并的掩码，请设置 task=%1；如需边界框，请设置 task=%2。</translation>
    </message>
    <message>
        <source>ImageJ ROI sets</source>
        <translation>ImageJ ROI 集</translation>
    </message>
    <message>
        <source>%1 is too large for a preview. “Predict all” works through it by region.</source>
        <translation>%1 太大，无法预览。“全部预测”会分区域处理它。</translation>
    </message>
    <message>
        <source>%1: has no predictions.jsonl. Name the folder that predict has written to.</source>
        <translation>%1：没有 predictions.jsonl。请指定 predict 写入的文件夹。</translation>
    </message>
    <message>
        <source>is cut short, or no JSON object. Write one object on each line, with null in place of NaN, or predict again</source>
        <translation>被截断，或不是 JSON 对象。请每行写一个对象，用 null 代替 NaN，或重新预测</translation>
    </message>
    <message>
        <source>is damaged or cut short. Predict again</source>
        <translation>已损坏或不完整。请重新预测</translation>
    </message>
    <message>
        <source>has a frame that is no whole number from 0</source>
        <translation>的 frame 不是从 0 起的整数</translation>
    </message>
    <message>
        <source>has no outlined objects. Predict with a model for task=instances</source>
        <translation>没有带轮廓的对象。请使用 task=instances 的模型预测</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>周长</translation>
    </message>
    <message>
        <source>Major axis</source>
        <translation>长轴</translation>
    </message>
    <message>
        <source>Minor axis</source>
        <translation>短轴</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>Circularity</source>
        <translation>圆形度</translation>
    </message>
    <message>
        <source>Centroid x</source>
        <translation>质心 x</translation>
    </message>
    <message>
        <source>Centroid y</source>
        <translation>质心 y</translation>
    </message>
    <message>
        <source>Mean of channel %1</source>
        <translation>通道 %1 的均值</translation>
    </message>
    <message>
        <source>%1: its images have several units (%2), so no one limit of the area suits them. Give the size of a pixel.</source>
        <translation>%1：其图像有多种单位（%2），没有一个面积界限能全部适用。请给出像素大小。</translation>
    </message>
    <message>
        <source>“%1” is no size of a pixel. Give a number and nm, um, mm, cm, m or in, as in 0.65um.</source>
        <translation>“%1”不是像素大小。请给出数值和 nm、um、mm、cm、m 或 in，例如 0.65um。</translation>
    </message>
    <message>
        <source>Right count</source>
        <translation>正确的数量</translation>
    </message>
    <message>
        <source>Predicted objects</source>
        <translation>预测的对象</translation>
    </message>
    <message>
        <source>Labelled objects</source>
        <translation>标注的对象</translation>
    </message>
    <message>
        <source>The objects are large, so the photographs are reduced and seen whole.</source>
        <translation>对象较大，因此照片会被缩小并整幅处理。</translation>
    </message>
    <message>
        <source>At this scale a typical object measures about %1 pixels, in images of any size.</source>
        <translation>在此比例下，典型对象约为 %1 像素，图像大小不限。</translation>
    </message>
    <message>
        <source>Train on crops of %1 pixels. Larger objects are then never seen whole.</source>
        <translation>用 %1 像素的裁剪块训练。更大的对象将无法被完整看到。</translation>
    </message>
    <message>
        <source>Panoptic quality</source>
        <translation>全景质量</translation>
    </message>
    <message>
        <source>TP / (TP + FP + FN)</source>
        <translation>TP / (TP + FP + FN)</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Count error</source>
        <translation>计数误差</translation>
    </message>
    <message>
        <source>Mask mAP50</source>
        <translation>掩码 mAP50</translation>
    </message>
    <message>
        <source>Mask mAP</source>
        <translation>掩码 mAP</translation>
    </message>
    <message>
        <source>Mask mAP75</source>
        <translation>掩码 mAP75</translation>
    </message>
    <message>
        <source>TP / (TP + FP + FN) at IoU 0.75</source>
        <translation>IoU 0.75 时的 TP / (TP + FP + FN)</translation>
    </message>
    <message>
        <source>TP / (TP + FP + FN) over IoUs</source>
        <translation>各 IoU 平均的 TP / (TP + FP + FN)</translation>
    </message>
    <message>
        <source>F1 over IoUs</source>
        <translation>各 IoU 平均的 F1</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>最低得分</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>%1 right, %2 missed, %3 false, %4 merged, %5 split</source>
        <translation>正确 %1，漏检 %2，误检 %3，合并 %4，分裂 %5</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>false</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>--fps takes a number above 0.</source>
        <translation>--fps 需要一个大于 0 的数。</translation>
    </message>
    <message>
        <source>Measuring:</source>
        <translation>正在测量：</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Distance (%1)</source>
        <translation>路程（%1）</translation>
    </message>
    <message>
        <source>Mean speed (%1/s)</source>
        <translation>平均速度（%1/s）</translation>
    </message>
    <message>
        <source>Places are smoothed over %1 s, and gaps of up to %2 s are filled. The tables and plots are in %3.</source>
        <translation>位置按 %1 秒平滑，不超过 %2 秒的间断会被填补。表格和图位于 %3。</translation>
    </message>
    <message>
        <source>Writes tables of what predict has found: the sizes of objects, and the speeds, distances and zones of tracks.</source>
        <translation>把 predict 的结果写成表格：对象的大小，以及轨迹的速度、距离和区域。</translation>
    </message>
    <message>
        <source>Tracks: %1</source>
        <translation>轨迹：%1</translation>
    </message>
    <message>
        <source>--%1 takes two parts with a comma between them.</source>
        <translation>--%1 需要用逗号分隔的两部分。</translation>
    </message>
    <message>
        <source>--from goes only with --swap and --split.</source>
        <translation>--from 只能与 --swap 和 --split 一起使用。</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>末帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Nearest track</source>
        <translation>最近的轨迹</translation>
    </message>
    <message>
        <source>Make one correction at a time, since each changes the tracks that the next speaks of.</source>
        <translation>请一次只做一项更正，因为每项更正都会改变下一项所指的轨迹。</translation>
    </message>
    <message>
        <source>Lists the tracks and their doubtful moments, corrects them, and writes them for other tools.</source>
        <translation>列出轨迹及其可疑时刻，更正轨迹，并写成其他工具的格式。</translation>
    </message>
    <message>
        <source>“%1” was not expected. The only setting of track is animals=N.</source>
        <translation>不应出现“%1”。track 唯一的设置是 animals=N。</translation>
    </message>
    <message>
        <source>Tracking:</source>
        <translation>正在跟踪：</translation>
    </message>
    <message>
        <source>Links the instances of a predictions.jsonl or a .slp file into tracks.</source>
        <translation>把 predictions.jsonl 或 .slp 文件中的实例连接成轨迹。</translation>
    </message>
    <message>
        <source>animals takes a whole number from 1. Leave it out if the number is unknown.</source>
        <translation>animals 需要一个从 1 开始的整数。如果数量未知，请省略它。</translation>
    </message>
    <message>
        <source>Writing:</source>
        <translation>正在写入：</translation>
    </message>
    <message>
        <source>Some frames show several animals (%1). Label every animal in a frame, since the others are learned as background.</source>
        <translation>有些帧中有多只动物（%1）。请标注帧中的每只动物，否则其余的会被当作背景来学习。</translation>
    </message>
    <message>
        <source>SLEAP file</source>
        <translation>SLEAP 文件</translation>
    </message>
    <message>
        <source>MOTChallenge text</source>
        <translation>MOTChallenge 文本</translation>
    </message>
    <message>
        <source>Video with trails</source>
        <translation>带轨迹的视频</translation>
    </message>
    <message>
        <source>%1: is not the frame after %2. To be tracked, the images of a folder must be the evenly numbered frames of one video.</source>
        <translation>%1：不是 %2 的下一帧。要进行跟踪，文件夹中的图像必须是同一视频中编号均匀的帧。</translation>
    </message>
    <message>
        <source>A model for task=%1 finds nothing that could be tracked. Train one for poses, detection or instances.</source>
        <translation>task=%1 的模型找不到可跟踪的对象。请训练姿态、检测或实例模型。</translation>
    </message>
    <message>
        <source>A camera&apos;s frames are not kept, so trails cannot be drawn on them. Write “drawn” instead.</source>
        <translation>摄像头的帧不会保存，因此无法在其上绘制轨迹。请改用“drawn”。</translation>
    </message>
    <message>
        <source>The videos that are finished are kept in %1. Predict the same again to go on with the others.</source>
        <translation>已完成的视频保存在 %1。再次进行相同的预测即可继续处理其余视频。</translation>
    </message>
    <message>
        <source>DeepLabCut table</source>
        <translation>DeepLabCut 表格</translation>
    </message>
    <message>
        <source>This processor is very slow in bf16. Set precision=auto.</source>
        <translation>此处理器在 bf16 下非常慢。请设置 precision=auto。</translation>
    </message>
    <message>
        <source>This processor is faster in bf16, which leaves time for more steps.</source>
        <translation>此处理器在 bf16 下更快，因此有时间训练更多步。</translation>
    </message>
    <message>
        <source>Some of these trials would be scored by %1 and others by %2, so they cannot be compared. Vary among models of one kind.</source>
        <translation>这些试验有的按 %1 评分，有的按 %2 评分，因此无法比较。请只在同一类模型中变化。</translation>
    </message>
    <message>
        <source>At this scale an animal is about %1 pixels long. Training takes crops around the animals.</source>
        <translation>在此比例下，一只动物长约 %1 像素。训练时会在动物周围裁剪。</translation>
    </message>
    <message>
        <source>The frames show several animals, so the model finds each one&apos;s centre, and its keypoints from there.</source>
        <translation>帧中有多只动物，因此模型先找到每只的中心，再由此找到其关键点。</translation>
    </message>
    <message>
        <source>The animals seem to be seen from above, so the frames are rotated freely.</source>
        <translation>动物看起来是俯拍的，因此帧会被任意旋转。</translation>
    </message>
    <message>
        <source>names of keypoints, such as feeder,corner</source>
        <translation>关键点的名称，例如 feeder,corner</translation>
    </message>
    <message>
        <source>These keypoints are never labelled on an animal, so they are taken for landmarks of the arena and are not learned: %1.</source>
        <translation>这些关键点从未标注在动物身上，因此被视为场地的地标，不会被学习：%1。</translation>
    </message>
    <message>
        <source>OKS mAP</source>
        <translation>OKS mAP</translation>
    </message>
    <message>
        <source>Fraction of predictions that are no animal</source>
        <translation>并非动物的预测所占比例</translation>
    </message>
    <message>
        <source>OKS mAP50</source>
        <translation>OKS mAP50</translation>
    </message>
    <message>
        <source>OKS mAP75</source>
        <translation>OKS mAP75</translation>
    </message>
    <message>
        <source>%1 names “%2”, which is no keypoint. The nearest is “%3”.</source>
        <translation>%1 中的“%2”不是关键点。最接近的是“%3”。</translation>
    </message>
    <message>
        <source>%1 names “%2” twice.</source>
        <translation>%1 中“%2”出现了两次。</translation>
    </message>
    <message>
        <source>The labelled frames show up to %1 animals, and the model predicts one. It misses the others, and its prediction may mix animals. The errors count both. To find them all, train with model=auto.</source>
        <translation>已标注的帧中最多有 %1 只动物，而模型只给出一只。它会漏掉其余的动物，结果也可能混淆不同的动物。误差把这两种情况都计算在内。要找到所有动物，请用 model=auto 训练。</translation>
    </message>
    <message>
        <source>Animals missed: %1, false: %2</source>
        <translation>漏检的动物：%1，误检：%2</translation>
    </message>
    <message>
        <source>Lowest OKS %1</source>
        <translation>最低 OKS %1</translation>
    </message>
    <message>
        <source>%1: was written by a later Headroom. Update this one.</source>
        <translation>%1：由更新版本的 Headroom 写入。请更新本程序。</translation>
    </message>
    <message>
        <source>%1: is damaged. Restore it, or remove it to go back to the uncorrected tracks.</source>
        <translation>%1：已损坏。请恢复它，或删除它以回到未更正的轨迹。</translation>
    </message>
    <message>
        <source>has several instances, but no tracks. Track these predictions first</source>
        <translation>有多个实例，但没有轨迹。请先跟踪这些预测</translation>
    </message>
    <message>
        <source>has two instances in one track. Track these predictions again</source>
        <translation>同一轨迹中有两个实例。请重新跟踪这些预测</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳变</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间断</translation>
    </message>
    <message>
        <source>%1: has no list of zones. Write it like this: %2</source>
        <translation>%1：没有区域列表。请这样写：%2</translation>
    </message>
    <message>
        <source>%1: zone %2 needs a name of its own, and a polygon, a rectangle or a circle. Write it like this: %3</source>
        <translation>%1：区域 %2 需要独有的名称，以及多边形、矩形或圆。请这样写：%3</translation>
    </message>
    <message>
        <source>%1: has more than %2 animals in a frame, so only the distance to the nearest is listed.</source>
        <translation>%1：一帧中有超过 %2 只动物，因此只列出到最近一只的距离。</translation>
    </message>
    <message>
        <source>%1 is measured in %2, and %3 in %4. Give all videos a scale in one unit.</source>
        <translation>%1 以 %2 为单位，而 %3 以 %4 为单位。请为所有视频设置同一单位的比例。</translation>
    </message>
    <message>
        <source>%1: holds the predictions of separate images. If they are the frames of a video, track them first.</source>
        <translation>%1：包含的是独立图像的预测。如果它们是视频的帧，请先跟踪。</translation>
    </message>
    <message>
        <source>%1: has no keypoint “%2”. Its keypoints are: %3.</source>
        <translation>%1：没有关键点“%2”。其关键点有：%3。</translation>
    </message>
    <message>
        <source>%1: the time of frame %2 is unknown, since its video has none or is not at hand. Give the frames per second, as with --fps 30.</source>
        <translation>%1：第 %2 帧的时间未知，因为视频没有时间信息或找不到视频。请给出每秒帧数，例如 --fps 30。</translation>
    </message>
    <message>
        <source>%1: frame %2 is no later than the one before it. Give the frames per second, as with --fps 30.</source>
        <translation>%1：第 %2 帧并不晚于前一帧。请给出每秒帧数，例如 --fps 30。</translation>
    </message>
    <message>
        <source>does not follow the frame before it. A file must hold one video, with its frames in rising order</source>
        <translation>没有接在前一帧之后。一个文件只能包含一个视频，且帧按升序排列</translation>
    </message>
    <message>
        <source>has no points, boxes or objects. Predict with a model for poses, detection or instances</source>
        <translation>没有点、框或对象。请用姿态、检测或实例模型进行预测</translation>
    </message>
    <message>
        <source>does not have one track for each instance</source>
        <translation>并非每个实例都有一条轨迹</translation>
    </message>
    <message>
        <source>has another number of keypoints than the poses before it</source>
        <translation>关键点数量与之前的姿态不同</translation>
    </message>
    <message>
        <source>has a coordinate that is missing, no number or far too large</source>
        <translation>有坐标缺失、不是数字或过大</translation>
    </message>
    <message>
        <source>%1: holds no predictions</source>
        <translation>%1：不包含预测</translation>
    </message>
    <message>
        <source>%1: has no track “%2”.</source>
        <translation>%1：没有轨迹“%2”。</translation>
    </message>
    <message>
        <source>%1: has no correction to undo.</source>
        <translation>%1：没有可撤销的更正。</translation>
    </message>
    <message>
        <source>Choose two tracks first.</source>
        <translation>请先选择两条轨迹。</translation>
    </message>
    <message>
        <source>Choose a track first.</source>
        <translation>请先选择一条轨迹。</translation>
    </message>
    <message>
        <source>Both tracks have ended by frame %1, so a swap after it changes nothing.</source>
        <translation>两条轨迹到第 %1 帧都已结束，之后的交换不会改变任何内容。</translation>
    </message>
    <message>
        <source>The track “%1” can be split from frame %2 to %3.</source>
        <translation>轨迹“%1”可在第 %2 帧到第 %3 帧之间拆分。</translation>
    </message>
    <message>
        <source>Both tracks are in frame %1, so they cannot be one animal. Split or delete the wrong part first.</source>
        <translation>两条轨迹都出现在第 %1 帧，因此不可能是同一只动物。请先拆分或删除错误的部分。</translation>
    </message>
    <message>
        <source>“%1” is a number, or the name of another track. Choose another name.</source>
        <translation>“%1”是数字或另一条轨迹的名称。请换一个名称。</translation>
    </message>
    <message>
        <source>%1: has been corrected elsewhere meanwhile. Open it again.</source>
        <translation>%1：已在别处被更正。请重新打开。</translation>
    </message>
    <message>
        <source>has no instances to track</source>
        <translation>没有可跟踪的实例</translation>
    </message>
    <message>
        <source>has several skeletons in one video. Save each kind of animal in a file of its own</source>
        <translation>一个视频中有多个骨架。请把每种动物保存到单独的文件</translation>
    </message>
    <message>
        <source>These predictions do not name their video.</source>
        <translation>这些预测没有指明其视频。</translation>
    </message>
    <message>
        <source>%1: has no frame %2, so it is not the video that was predicted.</source>
        <translation>%1：没有第 %2 帧，因此不是被预测的那个视频。</translation>
    </message>
    <message>
        <source>%1: has no poses, which SLEAP&apos;s and DeepLabCut&apos;s files need. MOTChallenge text takes boxes.</source>
        <translation>%1：没有姿态，而 SLEAP 和 DeepLabCut 的文件需要姿态。MOTChallenge 文本可以保存框。</translation>
    </message>
    <message>
        <source>%1: is not the folder of a label project. “headroom project new” makes one.</source>
        <translation>%1：不是标注项目的文件夹。“headroom project new”可创建一个。</translation>
    </message>
    <message>
        <source>%1: is no image of the project. A frame is named as in video.mp4#120.</source>
        <translation>%1：不是项目中的图像。帧的写法如 video.mp4#120。</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>标注数：%1</translation>
    </message>
    <message>
        <source>Images: %1. With labels: %2. Complete: %3.</source>
        <translation>图像：%1。有标注：%2。已完成：%3。</translation>
    </message>
    <message>
        <source>A project for poses takes --keypoints, and any other takes --classes.</source>
        <translation>姿态项目使用 --keypoints，其他项目使用 --classes。</translation>
    </message>
    <message>
        <source>%1: does not hold the files of %2.</source>
        <translation>%1：不包含 %2 的文件。</translation>
    </message>
    <message>
        <source>--keep takes “project” or “source”.</source>
        <translation>--keep 的值为“project”或“source”。</translation>
    </message>
    <message>
        <source>%1: its history has no further step.</source>
        <translation>%1：历史记录中没有更多步骤。</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Predicting:</source>
        <translation>正在预测：</translation>
    </message>
    <message>
        <source>Images with new proposals: %1</source>
        <translation>有新建议的图像：%1</translation>
    </message>
    <message>
        <source>--count takes a whole number above 0.</source>
        <translation>--count 须为大于 0 的整数。</translation>
    </message>
    <message>
        <source>Label next:</source>
        <translation>接下来标注：</translation>
    </message>
    <message>
        <source>Probably wrong:</source>
        <translation>可能有误：</translation>
    </message>
    <message>
        <source>Starts a label project over images, videos or a dataset. data=PROJECT trains on it.</source>
        <translation>基于图像、视频或数据集创建标注项目。data=PROJECT 即可用它训练。</translation>
    </message>
    <message>
        <source>Adds images, videos or a dataset to a label project.</source>
        <translation>向标注项目添加图像、视频或数据集。</translation>
    </message>
    <message>
        <source>Shows how much is labelled, the conflicts, and the score of each round.</source>
        <translation>显示标注进度、冲突以及每一轮的得分。</translation>
    </message>
    <message>
        <source>Lists what to label next, and the labels that are probably wrong.</source>
        <translation>列出接下来应标注的图像，以及可能有误的标注。</translation>
    </message>
    <message>
        <source>Fine-tunes the project&apos;s model for under a minute, and stores its proposals.</source>
        <translation>用不到一分钟微调项目的模型，并保存其建议。</translation>
    </message>
    <message>
        <source>Stores the proposals of the project&apos;s last model, or of a run.</source>
        <translation>保存项目最新模型或某个训练任务的建议。</translation>
    </message>
    <message>
        <source>Adds, renames, merges or deletes classes, or changes the skeleton.</source>
        <translation>添加、重命名、合并或删除类别，或修改骨架。</translation>
    </message>
    <message>
        <source>Takes in new and moved files, and merges the changes of a source dataset.</source>
        <translation>纳入新增和移动的文件，并合并源数据集的更改。</translation>
    </message>
    <message>
        <source>Settles the conflicts of these images, or of all.</source>
        <translation>解决这些图像或全部图像的冲突。</translation>
    </message>
    <message>
        <source>Says where the project&apos;s images have moved to.</source>
        <translation>指定项目图像的新位置。</translation>
    </message>
    <message>
        <source>Takes the last edit back, or makes it again.</source>
        <translation>撤销或重做上一次编辑。</translation>
    </message>
    <message>
        <source>%1: its masks have only the values 0 and 255, and to this model 255 means “ignore”. Save them with the model&apos;s values: %2.</source>
        <translation>%1：其掩码只有 0 和 255 两个值，而对此模型来说 255 表示“忽略”。请用模型的值保存掩码：%2。</translation>
    </message>
    <message>
        <source>%1: only images that are set aside for validation have labels. Label some others too.</source>
        <translation>%1：只有留作验证的图像有标注。请再标注一些其他图像。</translation>
    </message>
    <message>
        <source>%1: no labelled images were found. Headroom reads a folder per class, images/ beside masks/, and the files of Pascal VOC, COCO, YOLO, LabelMe, CVAT, TensorFlow, DeepLabCut, SLEAP and LEAP, among others. Name the folder that holds both images and labels, or start a label project over it.</source>
        <translation>%1：未找到已标注的图像。Headroom 可读取每类一个文件夹、images/ 与 masks/ 并列的结构，以及 Pascal VOC、COCO、YOLO、LabelMe、CVAT、TensorFlow、DeepLabCut、SLEAP、LEAP 等的文件。请指定同时包含图像和标注的文件夹，或基于它创建标注项目。</translation>
    </message>
    <message>
        <source>Images with a conflict (%1) are left out until you settle it.</source>
        <translation>有冲突的图像（%1）在冲突解决前不会被使用。</translation>
    </message>
    <message>
        <source>%1: is labelled for the task “%2”, not “%3”. “headroom convert” writes its labels in a format that may serve both.</source>
        <translation>%1：是为任务“%2”标注的，而不是“%3”。“headroom convert”可将标注写成可能两者通用的格式。</translation>
    </message>
    <message>
        <source>Frames that may lack an animal (%1) are left out until you mark them as complete.</source>
        <translation>可能漏标动物的帧（%1）在标记为已完成前不会被使用。</translation>
    </message>
    <message>
        <source>%1: no image or area is marked as complete, so nothing is known to be background. Mark one in which every object is labelled.</source>
        <translation>%1：没有图像或区域被标记为已完成，因此无法确定背景。请标记一个所有对象均已标注的图像或区域。</translation>
    </message>
    <message>
        <source>In images that are not complete (%1), the rest is written as a crowd. A tool that knows no crowds takes it for background.</source>
        <translation>在未完成的图像（%1）中，其余部分写为 crowd。不支持 crowd 的工具会将其视为背景。</translation>
    </message>
    <message>
        <source>In images that are not complete (%1), what has no label is ignored.</source>
        <translation>在未完成的图像（%1）中，没有标注的部分会被忽略。</translation>
    </message>
    <message>
        <source>%1: has no labels to learn from yet.</source>
        <translation>%1：还没有可供学习的标注。</translation>
    </message>
    <message>
        <source>A class or keypoint needs a name.</source>
        <translation>类别或关键点需要名称。</translation>
    </message>
    <message>
        <source>The project has no class or keypoint “%1”. It has: %2.</source>
        <translation>项目中没有类别或关键点“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>“%1” is the background, which stays the first class. Others can be merged into it.</source>
        <translation>“%1”是背景，须保持为第一个类别。其他类别可以合并到其中。</translation>
    </message>
    <message>
        <source>Only two different keypoints can be joined.</source>
        <translation>只能连接两个不同的关键点。</translation>
    </message>
    <message>
        <source>The project has “%1” already.</source>
        <translation>项目中已有“%1”。</translation>
    </message>
    <message>
        <source>A mask can have %1 classes at most.</source>
        <translation>一个掩码最多有 %1 个类别。</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>move “%1”</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>change the skeleton</source>
        <translation>修改骨架</translation>
    </message>
    <message>
        <source>The model takes %1% of “%2” for another class.</source>
        <translation>模型将“%2”的 %1% 判为其他类别。</translation>
    </message>
    <message>
        <source>The model takes “%1” for “%2”.</source>
        <translation>模型将“%1”判为“%2”。</translation>
    </message>
    <message>
        <source>The model finds a “%1” that has no label.</source>
        <translation>模型发现了一个没有标注的“%1”。</translation>
    </message>
    <message>
        <source>add an object</source>
        <translation>添加对象</translation>
    </message>
    <message>
        <source>change an object</source>
        <translation>修改对象</translation>
    </message>
    <message>
        <source>delete an object</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>copy labels</source>
        <translation>复制标注</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>涂画</translation>
    </message>
    <message>
        <source>give a class</source>
        <translation>指定类别</translation>
    </message>
    <message>
        <source>accept a proposal</source>
        <translation>接受建议</translation>
    </message>
    <message>
        <source>reject a proposal</source>
        <translation>拒绝建议</translation>
    </message>
    <message>
        <source>accept all proposals</source>
        <translation>接受所有建议</translation>
    </message>
    <message>
        <source>reject all proposals</source>
        <translation>拒绝所有建议</translation>
    </message>
    <message>
        <source>mark as complete</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>mark as not complete</source>
        <translation>标记为未完成</translation>
    </message>
    <message>
        <source>clear an image</source>
        <translation>清空图像标注</translation>
    </message>
    <message>
        <source>settle a conflict</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>%1: the training images show fewer than two classes. Label some of another, or of the background.</source>
        <translation>%1：训练图像中的类别少于两个。请再标注一些其他类别或背景。</translation>
    </message>
    <message>
        <source>%1: a model is learning from this project already.</source>
        <translation>%1：已有模型正在学习此项目。</translation>
    </message>
    <message>
        <source>%1: no model has learned from this project yet.</source>
        <translation>%1：还没有模型学习过此项目。</translation>
    </message>
    <message>
        <source>%1: is a label project itself. Open it, or copy its folder.</source>
        <translation>%1：本身就是标注项目。请打开它，或复制其文件夹。</translation>
    </message>
    <message>
        <source>New files: %1. Found elsewhere: %2. Images with merged labels: %3. New conflicts: %4.</source>
        <translation>新文件：%1。在别处找到：%2。已合并标注的图像：%3。新冲突：%4。</translation>
    </message>
    <message>
        <source>%1: has no labels that would tell the task. Name it with --task.</source>
        <translation>%1：没有可用来判断任务的标注。请用 --task 指定。</translation>
    </message>
    <message>
        <source>%1: is a model for the task “%2”, and the project is for “%3”.</source>
        <translation>%1：是任务“%2”的模型，而项目用于“%3”。</translation>
    </message>
    <message>
        <source>%1: has learned “%2”, which the project does not have. Add that, or let the model learn again.</source>
        <translation>%1：学过项目中没有的“%2”。请添加它，或让模型重新学习。</translation>
    </message>
    <message>
        <source>Label a few images, and let the model learn from them.</source>
        <translation>先标注几张图像，再让模型从中学习。</translation>
    </message>
    <message>
        <source>There is no score yet, since no validation image has labels. The suggestions include some.</source>
        <translation>还没有得分，因为验证图像都没有标注。推荐列表中包含一些验证图像。</translation>
    </message>
    <message>
        <source>More labels still pay: from %1 to %2 of them, the score went from %3 to %4.</source>
        <translation>继续标注仍有收益：标注数从 %1 增至 %2，得分从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>More labels have stopped paying: from %1 to %2 of them, the score went from %3 to %4. A longer training may gain more.</source>
        <translation>继续标注已无明显收益：标注数从 %1 增至 %2，得分从 %3 变为 %4。延长训练可能更有帮助。</translation>
    </message>
    <message>
        <source>Label half as many again and learn once more, to see whether more labels pay.</source>
        <translation>再多标注一半并重新学习，即可看出继续标注是否有收益。</translation>
    </message>
    <message>
        <source>merge the source&apos;s changes</source>
        <translation>合并源的更改</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>用于验证</translation>
    </message>
    <message>
        <source>Unlike the rest</source>
        <translation>与其他不同</translation>
    </message>
    <message>
        <source>Model is unsure</source>
        <translation>模型不确定</translation>
    </message>
    <message>
        <source>Track jumps</source>
        <translation>轨迹跳变</translation>
    </message>
    <message>
        <source>The label project has no file of the number %1.</source>
        <translation>标注项目中没有编号为 %1 的文件。</translation>
    </message>
    <message>
        <source>%1: the disk is full, so the last change was not made. All before it is safe. Free some space, and try again.</source>
        <translation>%1：磁盘已满，最后一次更改未生效。此前的内容都是安全的。请释放空间后重试。</translation>
    </message>
    <message>
        <source>%1: is damaged (%2). Every run that was trained on it has a copy.</source>
        <translation>%1：已损坏（%2）。每个用它训练过的任务都保存有副本。</translation>
    </message>
    <message>
        <source>%1: cannot be read or written (%2). Nothing in it was changed.</source>
        <translation>%1：无法读取或写入（%2）。其中的内容未被更改。</translation>
    </message>
    <message>
        <source>%1: is no label project of Headroom&apos;s.</source>
        <translation>%1：不是 Headroom 的标注项目。</translation>
    </message>
    <message>
        <source>%1: is a label project of format %2, and this Headroom knows formats up to %3. Update Headroom to open it.</source>
        <translation>%1：是格式 %2 的标注项目，而此 Headroom 最高支持格式 %3。请更新 Headroom 后再打开。</translation>
    </message>
    <message>
        <source>Another window has just changed these labels, so your last edit was not made. The labels are now shown as they are.</source>
        <translation>另一个窗口刚刚更改了这些标注，因此您的最后一次编辑未生效。现在显示的是最新的标注。</translation>
    </message>
    <message>
        <source>%1: ends before frame %2</source>
        <translation>%1：在第 %2 帧之前结束</translation>
    </message>
    <message>
        <source>%1: has changed since the label project last saw it. “headroom project update” or the window takes it in</source>
        <translation>%1：自标注项目上次读取后已更改。“headroom project update”或窗口可将其纳入</translation>
    </message>
    <message>
        <source>A record of the label project is damaged. Every run that was trained on the project has a copy of its labels.</source>
        <translation>标注项目的一条记录已损坏。每个用该项目训练过的任务都保存有其标注的副本。</translation>
    </message>
    <message>
        <source>%1: the label project&apos;s images are no longer here. Their labels are safe. Name their new place with “headroom project relink”, or open the project in the window.</source>
        <translation>%1：标注项目的图像已不在此处。标注是安全的。请用“headroom project relink”指定新位置，或在窗口中打开项目。</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择和移动</translation>
    </message>
    <message>
        <source>Drag an object or its handles. A number gives it another class, and X deletes it.</source>
        <translation>拖动对象或其控制点。按数字键更改类别，按 X 删除。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形框</translation>
    </message>
    <message>
        <source>Drag to draw a box, and click one to change it. X deletes or rejects the one under the pointer.</source>
        <translation>拖动可画框，单击可修改。X 删除或拒绝指针下的框。</translation>
    </message>
    <message>
        <source>Mark an area as complete</source>
        <translation>将区域标记为已完成</translation>
    </message>
    <message>
        <source>Drag over an area in which all is labelled, also what its edges cut. The rest of it is background.</source>
        <translation>框选一个已全部标注的区域，包括被边缘切到的对象。其余部分即为背景。</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Click the keypoints in order, or drag one. A right click hides it, S skips it, and Shift drags the animal.</source>
        <translation>按顺序单击关键点，或拖动其中一个。右键设为遮挡，S 跳过，按住 Shift 拖动整只动物。</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Draw around it in one stroke, or click its corners and then the first again.</source>
        <translation>一笔圈出对象，或依次单击各顶点，最后再单击第一个。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paint with the chosen class. [ and ] change the size.</source>
        <translation>用所选类别涂画。[ 和 ] 调整大小。</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Take labels away. [ and ] change the size.</source>
        <translation>擦除标注。[ 和 ] 调整大小。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to fill an enclosed or a proposed area, or an object&apos;s holes.</source>
        <translation>单击可填充封闭区域、建议区域或对象中的孔洞。</translation>
    </message>
    <message>
        <source>%1: holds no new image or video that can be read.</source>
        <translation>%1：不包含可读取的新图像或视频。</translation>
    </message>
    <message>
        <source>%1: belongs to the project through another source</source>
        <translation>%1：已通过另一个源属于该项目</translation>
    </message>
    <message>
        <source>%1: YOLO has no areas to ignore, so it would take all that is not labelled in %2 for background. Complete such images, leave them out with exclude=, or convert to COCO.</source>
        <translation>%1：YOLO 没有忽略区域，因此会把 %2 中所有未标注的部分当作背景。请完成这些图像的标注，用 exclude= 将其排除，或转换为 COCO。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images and their labels are in %1.</source>
        <translation>
            <numerusform>%Ln 张图像及其标注已写入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checkpoint of step %1, on %Ln images, of which it was trained on %2:</source>
        <translation>
            <numerusform>第 %1 步的检查点，共 %Ln 张图像，其中 %2 张参与过训练：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images for the task “%1”, in the format “%2”:</source>
        <translation>
            <numerusform>%Ln 张图像，任务类型为“%1”，格式为“%2”：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %1, in %Ln images</source>
        <translation>
            <numerusform>对象：%1 个，位于 %Ln 张图像中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln steps take about %1.</source>
        <translation>
            <numerusform>其 %Ln 步大约需要 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training %1 (%2 parameters) at %3×%4 for %Ln steps on %5.</source>
        <translation>
            <numerusform>正在 %5 上训练 %1（%2 个参数），尺寸 %3×%4，共 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracks: %1, over %Ln frames, in %2</source>
        <translation>
            <numerusform>轨迹：%1 条，共 %Ln 帧，位于 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>has the value “%1” in %Ln pixels, and all masks together in %2. It is kept as a class; if it is a slip, merge it with rename=%1:%3</source>
        <translation>
            <numerusform>有 %Ln 个像素的值为“%1”，全部掩膜中共有 %2 个。该值保留为一个类别；如属误标，请用 rename=%1:%3 合并</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: has %Ln pages, but its image has %2</source>
        <translation>
            <numerusform>%1：有 %Ln 页，但对应图像有 %2 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %Ln numbers, where a box has a class and four more</source>
        <translation>
            <numerusform>共有 %Ln 个数，而边界框应为一个类别加四个数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln numbers follow the box, where %1 keypoints have %2</source>
        <translation>
            <numerusform>边界框之后有 %Ln 个数，而 %1 个关键点应有 %2 个数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its %1 frames could be read.</source>
        <translation>
            <numerusform>共 %1 帧，只能读取其中 %Ln 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The prediction was cut short. Its first %Ln results are in %1.</source>
        <translation>
            <numerusform>预测被中断。前 %Ln 个结果保存在 %1 中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model puts “%1” %Ln pixels away.</source>
        <translation>
            <numerusform>模型给出的“%1”相距 %Ln 像素。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of the %1 ranks have work, since they share out a batch of %2 in groups of %3. A larger batch or a smaller norm_group would use all.</source>
        <translation>
            <numerusform>%1 个 rank 中只有 %Ln 个有工作，因为大小为 %2 的批次按每组 %3 个分配。增大批次或减小 norm_group 可用上全部 rank。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use ghost batch norm over %Ln images. The statistics get noisier.</source>
        <translation>
            <numerusform>按每 %Ln 张图像使用 Ghost 批归一化。统计量的噪声会变大。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The network gets smaller too, with %Ln levels in place of %1.</source>
        <translation>
            <numerusform>网络也会变小，层级由 %1 个变为 %Ln 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln levels. The network takes in less of the image at once.</source>
        <translation>
            <numerusform>使用 %Ln 个层级。网络一次看到的图像范围更小。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is time for %Ln steps.</source>
        <translation>
            <numerusform>时间足够训练 %Ln 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checkpoint of step %1, on %Ln images of %2, of which it was trained on %3. Made by Headroom %4 on %5.</source>
        <translation>
            <numerusform>第 %1 步的检查点，在 %2 的 %Ln 张图像上评估，其中 %3 张参与过训练。由 Headroom %4 于 %5 生成。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run has stopped early, after %Ln validations without a better score. To go on, resume it with patience=0.</source>
        <translation>
            <numerusform>连续 %Ln 次验证得分没有提高，训练任务已提前停止。如要继续，请用 patience=0 继续训练。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more changes.</source>
        <translation>
            <numerusform>另有 %Ln 处变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instances that fit none of the %Ln animals have the track -1, and are not measured (%1). If there are more animals, raise their number.</source>
        <translation>
            <numerusform>不属于这 %Ln 只动物的实例，其轨迹为 -1，不参与测量（%1）。如果动物更多，请提高数量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first layer is adapted from RGB to %Ln channels.</source>
        <translation>
            <numerusform>第一层已从 RGB 调整为 %Ln 个通道。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files like this one are left out, since they are named like the masks or flows of images beside them.</source>
        <translation>
            <numerusform>已略过 %Ln 个此类文件，因为其名称表明它们是同一文件夹中图像的掩码或流场。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ActivityList</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
</context>
<context>
    <name>headroom::AdviceList</name>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Save settings…</source>
        <translation>保存设置…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Close it…</source>
        <translation>关闭它…</translation>
    </message>
    <message>
        <source>No change to the settings makes it fit. It needs more memory.</source>
        <translation>无论怎样更改设置，内存都不够用。需要更多内存。</translation>
    </message>
    <message>
        <source>It then needs %1.</source>
        <translation>届时需要 %1。</translation>
    </message>
</context>
<context>
    <name>headroom::AnchorEditor</name>
    <message>
        <source>Objects that the anchors cover</source>
        <translation>锚框覆盖的目标</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Fit to the data</source>
        <translation>按数据拟合</translation>
    </message>
    <message>
        <source>Another image</source>
        <translation>换一张图像</translation>
    </message>
    <message>
        <source>Each dot is an object, and each square an anchor that you can drag. No anchor covers the red crosses.</source>
        <translation>每个圆点是一个目标，每个方块是一个可拖动的锚框。红叉是没有被任何锚框覆盖的目标。</translation>
    </message>
    <message>
        <source>drag an anchor</source>
        <translation>拖动锚框</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>fit the anchors</source>
        <translation>拟合锚框</translation>
    </message>
</context>
<context>
    <name>headroom::AnchorPlot</name>
    <message>
        <source>Width (pixels)</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height (pixels)</source>
        <translation>高度（像素）</translation>
    </message>
</context>
<context>
    <name>headroom::Appearance</name>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
</context>
<context>
    <name>headroom::ArenaEditor</name>
    <message>
        <source>Click both ends of something whose length you know. Esc cancels.</source>
        <translation>点击已知长度物体的两端。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click each corner, and double-click the last. Esc cancels.</source>
        <translation>点击每个角，最后一个角请双击。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click the centre, and then the edge. Esc cancels.</source>
        <translation>先点击圆心，再点击边缘。按 Esc 取消。</translation>
    </message>
    <message>
        <source>A pixel is %1 %2.</source>
        <translation>一个像素为 %1 %2。</translation>
    </message>
    <message>
        <source>No scale is set.</source>
        <translation>尚未设置比例。</translation>
    </message>
    <message>
        <source>Set the scale with a line</source>
        <translation>用线段设置比例</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>Draw a round zone</source>
        <translation>绘制圆形区域</translation>
    </message>
    <message>
        <source>Remove the zone “%1”</source>
        <translation>移除区域“%1”</translation>
    </message>
    <message>
        <source>Use for all videos that have no arena of their own</source>
        <translation>用于所有没有自己场地设置的视频</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>设置比例</translation>
    </message>
    <message>
        <source>How long is this line? For example: 50 mm</source>
        <translation>这条线有多长？例如：50 mm</translation>
    </message>
    <message>
        <source>New zone</source>
        <translation>新区域</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Another zone has that name. Name:</source>
        <translation>另一个区域已使用该名称。名称：</translation>
    </message>
</context>
<context>
    <name>headroom::Canvas</name>
    <message>
        <source>Show labels</source>
        <translation>显示标注</translation>
    </message>
    <message>
        <source>Previous object</source>
        <translation>上一个对象</translation>
    </message>
    <message>
        <source>Zoom to the next object</source>
        <translation>缩放到下一个对象</translation>
    </message>
    <message>
        <source>Contrast, channels and overlay</source>
        <translation>对比度、通道和叠加</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>显示整幅图像</translation>
    </message>
    <message>
        <source>Edit the labels</source>
        <translation>编辑标注</translation>
    </message>
</context>
<context>
    <name>headroom::CaptureDialog</name>
    <message>
        <source>Capture</source>
        <translation>拍摄</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Capture every</source>
        <translation>定时拍摄，间隔</translation>
    </message>
    <message>
        <source>Open as a dataset</source>
        <translation>作为数据集打开</translation>
    </message>
    <message>
        <source>Capture from a camera</source>
        <translation>用相机拍摄</translation>
    </message>
    <message>
        <source>Delete the latest still</source>
        <translation>删除最近一张照片</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Another camera…</source>
        <translation>其他相机…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Enter captures too. Take twenty or more of each class, and turn and move the object between them.</source>
        <translation>按回车键也可拍摄。每个类别至少拍二十张，拍摄间隙请转动和移动物体。</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>A dataset needs two classes or more.</source>
        <translation>数据集至少需要两个类别。</translation>
    </message>
    <message>
        <source>Label them…</source>
        <translation>标注它们…</translation>
    </message>
    <message>
        <source>Draw boxes, outlines or keypoints on the stills. Any one name will do as their class.</source>
        <translation>在拍摄的图像上标注矩形框、轮廓或关键点。类别可任取一个名称。</translation>
    </message>
</context>
<context>
    <name>headroom::CaseList</name>
    <message>
        <source>Samples, the worst first</source>
        <translation>样本（最差的在前）</translation>
    </message>
</context>
<context>
    <name>headroom::CaseViewer</name>
    <message>
        <source>Labelled: %1</source>
        <translation>标注：%1</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Predicted: %1 (%2%)</source>
        <translation>预测：%1（%2%）</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
</context>
<context>
    <name>headroom::ChartStack</name>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1：无法写入</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>另存为 PNG…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>按步数</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Training time (min:s)</source>
        <translation>训练时间（分:秒）</translation>
    </message>
    <message>
        <source>Training time (h:min)</source>
        <translation>训练时间（时:分）</translation>
    </message>
</context>
<context>
    <name>headroom::CheatSheetDialog</name>
    <message>
        <source>Parameter cheat sheet</source>
        <translation>参数速查表</translation>
    </message>
    <message>
        <source>Search the parameters</source>
        <translation>搜索参数</translation>
    </message>
    <message>
        <source>No parameter mentions that.</source>
        <translation>没有参数提到此内容。</translation>
    </message>
</context>
<context>
    <name>headroom::CheckpointList</name>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>A pinned checkpoint is never deleted.</source>
        <translation>已固定的检查点不会被删除。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1（最佳）</translation>
    </message>
</context>
<context>
    <name>headroom::ChoiceList</name>
    <message>
        <source>Chosen for your data</source>
        <translation>为您的数据所做的选择</translation>
    </message>
</context>
<context>
    <name>headroom::ClassList</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>All keypoints</source>
        <translation>所有关键点</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
</context>
<context>
    <name>headroom::ClassPanel</name>
    <message>
        <source>Skeleton…</source>
        <translation>骨架…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>重命名或合并…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete it with its labels, which Undo brings back</source>
        <translation>连同其标注一起删除，可通过撤销恢复</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>重命名或合并</translation>
    </message>
    <message>
        <source>Type a new name, or choose another class to merge it into.</source>
        <translation>输入新名称，或选择要并入的另一个类别。</translation>
    </message>
</context>
<context>
    <name>headroom::ComparisonCharts</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
</context>
<context>
    <name>headroom::ConfusionMatrix</name>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1: %2, or %3% of its row</source>
        <translation>%1：%2，占该行的 %3%</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1，正确</translation>
    </message>
    <message>
        <source>%1, where there is none</source>
        <translation>%1，误检</translation>
    </message>
    <message>
        <source>%1, missed</source>
        <translation>%1，漏检</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1，误判为 %2</translation>
    </message>
</context>
<context>
    <name>headroom::CountPlot</name>
    <message>
        <source>Predicted against labelled objects</source>
        <translation>预测对象数与标注对象数</translation>
    </message>
    <message>
        <source>Labelled objects</source>
        <translation>标注的对象</translation>
    </message>
    <message>
        <source>Predicted objects</source>
        <translation>预测的对象</translation>
    </message>
</context>
<context>
    <name>headroom::CurvePlot</name>
    <message>
        <source>Precision against recall</source>
        <translation>精确率-召回率曲线</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
</context>
<context>
    <name>headroom::DataPage</name>
    <message>
        <source>Read as “%1”</source>
        <translation>按“%1”格式读取</translation>
    </message>
    <message>
        <source>A crop of each object</source>
        <translation>每个目标的裁剪图</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>重命名或合并…</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健康检查</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>No image passes the search and the filters.</source>
        <translation>没有符合搜索和筛选条件的图像。</translation>
    </message>
    <message>
        <source>This entry is about no image that is in use.</source>
        <translation>此条目不涉及正在使用的图像。</translation>
    </message>
    <message>
        <source>exclude an image</source>
        <translation>排除图像</translation>
    </message>
    <message>
        <source>Health (%1)</source>
        <translation>健康检查（%1）</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>重命名或合并</translation>
    </message>
    <message>
        <source>Type a new name, or choose another class to merge it into.</source>
        <translation>输入新名称，或选择要并入的另一个类别。</translation>
    </message>
    <message>
        <source>rename a class</source>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>Set up the model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Rename or merge the chosen class. This changes the settings, never your files.</source>
        <translation>重命名或合并所选类别。这只更改设置，不会改动您的文件。</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Remarks: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>take advice</source>
        <translation>采纳建议</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images, each of one class</source>
        <translation>
            <numerusform>%Ln 张图像，每张属于一个类别</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with masks</source>
        <translation>
            <numerusform>%Ln 张带掩膜的图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with boxes</source>
        <translation>
            <numerusform>%Ln 张带边界框的图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frames with keypoints</source>
        <translation>
            <numerusform>%Ln 帧带关键点的图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with outlined objects</source>
        <translation>
            <numerusform>%Ln 张带对象轮廓的图像</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::DifferenceTable</name>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Their settings are the same.</source>
        <translation>它们的设置相同。</translation>
    </message>
    <message>
        <source>%1 → %2 (step %3)</source>
        <translation>%1 → %2（第 %3 步）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练任务</translation>
    </message>
</context>
<context>
    <name>headroom::DisplayPanel</name>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>A colour for each object</source>
        <translation>每个对象一种颜色</translation>
    </message>
    <message>
        <source>Automatic contrast</source>
        <translation>自动对比度</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有通道</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>黑场</translation>
    </message>
    <message>
        <source>White level</source>
        <translation>白场</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>As in training</source>
        <translation>与训练时相同</translation>
    </message>
</context>
<context>
    <name>headroom::EditorView</name>
    <message>
        <source>Choose thumbnails, and press the number of their class.</source>
        <translation>选择缩略图，然后按其类别的数字键。</translation>
    </message>
</context>
<context>
    <name>headroom::EffectPreview</name>
    <message>
        <source>Another image</source>
        <translation>换一张图像</translation>
    </message>
    <message>
        <source>As the network sees it</source>
        <translation>网络看到的图像</translation>
    </message>
    <message>
        <source>The preview returns once the settings can be used.</source>
        <translation>设置可用后，预览会重新显示。</translation>
    </message>
    <message>
        <source>As it is augmented in training</source>
        <translation>训练时增强后的图像</translation>
    </message>
    <message>
        <source>Tile: %1 px</source>
        <translation>切片：%1 像素</translation>
    </message>
    <message>
        <source>Receptive field: %1 px</source>
        <translation>感受野：%1 像素</translation>
    </message>
    <message numerus="yes">
        <source>Trains on %1×%2 pixels for %Ln steps, about %3 per epoch.</source>
        <translation>
            <numerusform>以 %1×%2 像素训练 %Ln 步，每轮约 %3 步。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ExportDatasetDialog</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export dataset</source>
        <translation>导出数据集</translation>
    </message>
    <message>
        <source>What the format changes</source>
        <translation>此格式带来的改动</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;New folder</source>
        <translation>新文件夹(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>The export is cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>Reading all labels…</source>
        <translation>正在读取全部标注…</translation>
    </message>
    <message>
        <source>This format holds all of the dataset&apos;s labels.</source>
        <translation>此格式可保存数据集的全部标注。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>headroom::FilterBar</name>
    <message>
        <source>Search names and classes</source>
        <translation>搜索名称和类别</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The side of a square with the image&apos;s area.</source>
        <translation>与图像面积相等的正方形的边长。</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>按文件夹</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Fewest labels first</source>
        <translation>标注从少到多</translation>
    </message>
    <message>
        <source>Most labels first</source>
        <translation>标注从多到少</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>所有子集</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>All sizes</source>
        <translation>所有尺寸</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>Any problem</source>
        <translation>有任何问题</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试集</translation>
    </message>
</context>
<context>
    <name>headroom::FrameCacheDialog</name>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Cached video frames</source>
        <translation>缓存的视频帧</translation>
    </message>
    <message>
        <source>&amp;Keep at most</source>
        <translation>最多保留(&amp;K)</translation>
    </message>
    <message>
        <source>Frames that are deleted are decoded again when their labels are next opened.</source>
        <translation>被删除的帧会在下次打开其标注时重新解码。</translation>
    </message>
</context>
<context>
    <name>headroom::HealthReport</name>
    <message>
        <source>Exclude this image</source>
        <translation>排除此图像</translation>
    </message>
    <message>
        <source>Merge these classes</source>
        <translation>合并这些类别</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>问题类型</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Nothing wrong was found.</source>
        <translation>未发现问题。</translation>
    </message>
</context>
<context>
    <name>headroom::Histograms</name>
    <message>
        <source>Images</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Image size (√area, in pixels)</source>
        <translation>图像大小（√面积，像素）</translation>
    </message>
    <message>
        <source>Size of a class in one mask (√area, in pixels)</source>
        <translation>单个掩膜中某类的大小（√面积，像素）</translation>
    </message>
    <message>
        <source>Object size (√area, in pixels)</source>
        <translation>对象大小（√面积，像素）</translation>
    </message>
</context>
<context>
    <name>headroom::ImageBrowser</name>
    <message>
        <source>List of images</source>
        <translation>图像列表</translation>
    </message>
    <message>
        <source>Images without labels appear here once they have been compared.</source>
        <translation>未标注的图像在比较完成后会显示在这里。</translation>
    </message>
    <message>
        <source>Labels that the model contradicts appear here after it has learned.</source>
        <translation>模型学习之后，与其判断不符的标注会显示在这里。</translation>
    </message>
    <message>
        <source>There is no such image.</source>
        <translation>没有这样的图像。</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>Labelled in part (%1)</source>
        <translation>部分标注（%1）</translation>
    </message>
    <message>
        <source>Labelled (%1)</source>
        <translation>已标注（%1）</translation>
    </message>
    <message>
        <source>Probably wrong (%1)</source>
        <translation>可能有误（%1）</translation>
    </message>
    <message>
        <source>Conflicts (%1)</source>
        <translation>冲突（%1）</translation>
    </message>
</context>
<context>
    <name>headroom::ImageListModel</name>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>部分</translation>
    </message>
</context>
<context>
    <name>headroom::ImageView</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>headroom::KeypointEditor</name>
    <message>
        <source>Another image</source>
        <translation>换一张图像</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Frames are not flipped until you say which keypoints change places.</source>
        <translation>在你指定哪些关键点互换位置之前，不会翻转帧。</translation>
    </message>
    <message>
        <source>Flipping is off, so these pairs are not used.</source>
        <translation>翻转已关闭，因此不使用这些配对。</translation>
    </message>
    <message>
        <source>In a flipped frame, these keypoints change places.</source>
        <translation>在翻转后的帧中，这些关键点互换位置。</translation>
    </message>
    <message>
        <source>change the flip pairs</source>
        <translation>更改翻转配对</translation>
    </message>
    <message>
        <source>Target heatmaps</source>
        <translation>目标热力图</translation>
    </message>
    <message>
        <source>Each keypoint is learned as a spot with a sigma of %1 pixels of your frames.</source>
        <translation>每个关键点作为一个光斑来学习，其 sigma 为原始帧的 %1 像素。</translation>
    </message>
</context>
<context>
    <name>headroom::LabelController</name>
    <message>
        <source>The images are no longer in %1. Their labels are safe.</source>
        <translation>图像已不在 %1 中。标注是安全的。</translation>
    </message>
    <message>
        <source>Looking for changed files</source>
        <translation>正在查找更改的文件</translation>
    </message>
    <message>
        <source>Adding images</source>
        <translation>正在添加图像</translation>
    </message>
    <message>
        <source>%1 does not hold the project&apos;s images.</source>
        <translation>%1 不包含项目的图像。</translation>
    </message>
    <message>
        <source>%1 is excluded, or belongs to another dataset. Open that one to edit it.</source>
        <translation>%1 已被排除，或属于另一个数据集。请打开该数据集进行编辑。</translation>
    </message>
    <message>
        <source>Choosing what to label</source>
        <translation>正在挑选待标注图像</translation>
    </message>
    <message>
        <source>Learning from your labels</source>
        <translation>正在学习您的标注</translation>
    </message>
</context>
<context>
    <name>headroom::LabelPage</name>
    <message>
        <source>Learn from these</source>
        <translation>从这些标注学习</translation>
    </message>
    <message>
        <source>Accept all proposals</source>
        <translation>接受所有建议</translation>
    </message>
    <message>
        <source>Reject all proposals</source>
        <translation>拒绝所有建议</translation>
    </message>
    <message>
        <source>Mark as not complete</source>
        <translation>标记为未完成</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Label your own images</source>
        <translation>标注您自己的图像</translation>
    </message>
    <message>
        <source>Drop a folder, images or videos on this window. Label a few, and a model proposes the rest.</source>
        <translation>将文件夹、图像或视频拖到此窗口。标注几张后，模型会为其余图像给出建议。</translation>
    </message>
    <message>
        <source>Choose images…</source>
        <translation>选择图像…</translation>
    </message>
    <message>
        <source>Edit the open dataset</source>
        <translation>编辑已打开的数据集</translation>
    </message>
    <message>
        <source>Trains for under a minute while you go on, and then proposes labels. (L)</source>
        <translation>训练不到一分钟，其间您可继续标注，随后给出标注建议。(L)</translation>
    </message>
    <message>
        <source>Add images or videos…</source>
        <translation>添加图像或视频…</translation>
    </message>
    <message>
        <source>Set up the model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation>上一张图像</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>下一张图像</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Labelled images: %1</source>
        <translation>已标注图像：%1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Accept and complete</source>
        <translation>接受并完成</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Gives the chosen images their proposed classes. (Enter)</source>
        <translation>为所选图像采用建议的类别。(Enter)</translation>
    </message>
    <message>
        <source>Accepts the proposals that are left, takes all else for background, and goes to the next image. (Enter)</source>
        <translation>接受剩余的建议，将其余部分视为背景，并转到下一张图像。(Enter)</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>用于验证</translation>
    </message>
    <message>
        <source>The source has changed too. Its class is “%1”.</source>
        <translation>源也已更改。其类别为“%1”。</translation>
    </message>
    <message>
        <source>The source has changed too. Its labels, if any, are dashed.</source>
        <translation>源也已更改。其标注（如有）以虚线显示。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take those</source>
        <translation>采用源的</translation>
    </message>
</context>
<context>
    <name>headroom::LabelStarter</name>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>A video or an image…</source>
        <translation>视频或图像…</translation>
    </message>
    <message>
        <source>Images to label</source>
        <translation>要标注的图像</translation>
    </message>
    <message>
        <source>Starting a label project</source>
        <translation>正在创建标注项目</translation>
    </message>
    <message>
        <source>Your labels are kept in %1. Your own files stay as they are.</source>
        <translation>您的标注保存在 %1 中。您自己的文件保持不变。</translation>
    </message>
    <message>
        <source>open a label project</source>
        <translation>打开标注项目</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>图像现在在哪里？</translation>
    </message>
    <message>
        <source>Locate them…</source>
        <translation>查找图像…</translation>
    </message>
    <message>
        <source>A label project can be started once the run has paused or ended.</source>
        <translation>训练暂停或结束后才能创建标注项目。</translation>
    </message>
</context>
<context>
    <name>headroom::LrFinderPanel</name>
    <message>
        <source>Find a rate</source>
        <translation>查找学习率</translation>
    </message>
    <message>
        <source>Tries rising learning rates for a hundred steps, and draws the loss. It saves nothing.</source>
        <translation>用一百步尝试逐渐增大的学习率，并绘制损失。不保存任何内容。</translation>
    </message>
    <message>
        <source>Use the suggested learning rate</source>
        <translation>使用建议的学习率</translation>
    </message>
    <message>
        <source>Trying learning rates</source>
        <translation>正在尝试学习率</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
</context>
<context>
    <name>headroom::LrPlot</name>
    <message>
        <source>Loss against learning rate</source>
        <translation>损失随学习率的变化</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Click to set %1</source>
        <translation>单击可设为 %1</translation>
    </message>
</context>
<context>
    <name>headroom::MainWindow</name>
    <message>
        <source>Open it to resume</source>
        <translation>打开以继续训练</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml *.config)</source>
        <translation>设置 (*.yaml *.yml *.config)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open a dataset or run…</source>
        <translation>打开数据集或训练任务(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a la&amp;bel file…</source>
        <translation>打开标注文件(&amp;B)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Load settings…</source>
        <translation>加载设置(&amp;L)…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>加载设置</translation>
    </message>
    <message>
        <source>&amp;Save settings…</source>
        <translation>保存设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Folder for new runs…</source>
        <translation>新训练任务的文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Folder for new runs</source>
        <translation>新训练任务的文件夹</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>训练任务(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>R&amp;esults</source>
        <translation>结果(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>训练任务(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Parameter cheat sheet</source>
        <translation>参数速查表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;About Headroom</source>
        <translation>关于 Headroom(&amp;A)</translation>
    </message>
    <message>
        <source>About Headroom</source>
        <translation>关于 Headroom</translation>
    </message>
    <message>
        <source>Headroom %1 trains vision models within the memory that you have.

It is free software under the GNU GPL, version 3 or later. Its German and Chinese texts are model-translated.</source>
        <translation>Headroom %1 用你现有的内存训练视觉模型。

它是自由软件，遵循 GNU GPL 第 3 版或更高版本。其德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Open a dataset or run</source>
        <translation>打开数据集或训练任务</translation>
    </message>
    <message>
        <source>Open a label file</source>
        <translation>打开标注文件</translation>
    </message>
    <message>
        <source>open a sample</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>load settings</source>
        <translation>加载设置</translation>
    </message>
    <message>
        <source>List them…</source>
        <translation>列出字段…</translation>
    </message>
    <message>
        <source>Fields without an equivalent</source>
        <translation>没有对应设置的字段</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>保存设置</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml)</source>
        <translation>设置 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>take advice</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Close a program</source>
        <translation>关闭程序</translation>
    </message>
    <message>
        <source>Close %1? Work that is not saved in it may be lost.</source>
        <translation>要关闭 %1 吗？其中未保存的内容可能会丢失。</translation>
    </message>
    <message>
        <source>%1 has ended already, or belongs to another user.</source>
        <translation>%1 已经结束，或属于其他用户。</translation>
    </message>
    <message>
        <source>&amp;Cached video frames…</source>
        <translation>缓存的视频帧(&amp;C)…</translation>
    </message>
    <message>
        <source>Labels (*.slp *.csv *.tsv *.txt *.json *.xml *.yaml *.mat *.h5 *.record *.tfrecord *.zip)</source>
        <translation>标注 (*.slp *.csv *.tsv *.txt *.json *.xml *.yaml *.mat *.h5 *.record *.tfrecord *.zip)</translation>
    </message>
    <message>
        <source>&amp;Export dataset…</source>
        <translation>导出数据集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Its icons are Lucide&apos;s, under the ISC licence.</source>
        <translation>图标来自 Lucide，采用 ISC 许可证。</translation>
    </message>
    <message>
        <source>Cap&amp;ture from a camera…</source>
        <translation>用相机拍摄(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>队列(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>参数搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;New label project…</source>
        <translation>新建标注项目(&amp;N)…</translation>
    </message>
    <message>
        <source>La&amp;bel</source>
        <translation>标注(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>The configuration is imported. %Ln of its fields have no equivalent, and are left out.</source>
        <translation>
            <numerusform>配置已导入。其中 %Ln 个字段没有对应设置，已略过。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ManualDialog</name>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>未安装手册。</translation>
    </message>
</context>
<context>
    <name>headroom::MeasurePanel</name>
    <message>
        <source>Smallest area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Largest area</source>
        <translation>最大面积</translation>
    </message>
    <message>
        <source>Count and measure</source>
        <translation>计数与测量</translation>
    </message>
    <message>
        <source>Choose “Predict all” on the Predict tab, or open a folder of earlier predictions, to see the size, shape and brightness of each object.</source>
        <translation>在“预测”选项卡中选择“全部预测”，或打开以前的预测文件夹，即可查看每个对象的大小、形状和亮度。</translation>
    </message>
    <message>
        <source>Open predictions…</source>
        <translation>打开预测…</translation>
    </message>
    <message>
        <source>Save the tables as CSV</source>
        <translation>将表格保存为 CSV</translation>
    </message>
    <message>
        <source>Image to show</source>
        <translation>要显示的图像</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>The length of a pixel&apos;s side, such as 0.65 um or 0.05 mm. It overrules what the images say.</source>
        <translation>一个像素的边长，如 0.65 um 或 0.05 mm。它优先于图像自带的信息。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Area from</source>
        <translation>面积从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Measurement in the histogram</source>
        <translation>直方图中的测量值</translation>
    </message>
    <message>
        <source>Open a folder of predictions</source>
        <translation>打开预测文件夹</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>正在读取预测</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>正在写入表格</translation>
    </message>
    <message>
        <source>objects.csv (%1), images.csv and folders.csv are in %2.</source>
        <translation>objects.csv（%1）、images.csv 和 folders.csv 位于 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects, %1 in this image</source>
        <translation>
            <numerusform>%Ln 个对象，本图像中有 %1 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::MemoryBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>“Runtime” is the program itself. It grows a little as you use the window.</source>
        <translation>“运行时”指程序本身。使用窗口时它会略有增长。</translation>
    </message>
</context>
<context>
    <name>headroom::MirrorTable</name>
    <message>
        <source>Keypoint</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Flip pairs</source>
        <translation>翻转配对</translation>
    </message>
    <message>
        <source>When flipped</source>
        <translation>翻转后</translation>
    </message>
</context>
<context>
    <name>headroom::ModelBar</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;ONNX, for TensorRT and ONNX Runtime…</source>
        <translation>ONNX，用于 TensorRT 和 ONNX Runtime(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Safetensors, for PyTorch…</source>
        <translation>Safetensors，用于 PyTorch(&amp;S)…</translation>
    </message>
    <message>
        <source>Step %1, the best</source>
        <translation>第 %1 步（最佳）</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>The model is in %1 (%2).</source>
        <translation>模型位于 %1（%2）。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Tiles as trained</source>
        <translation>与训练时相同的切片</translation>
    </message>
    <message>
        <source>Tiles of %1 pixels</source>
        <translation>%1 像素的切片</translation>
    </message>
    <message>
        <source>Smaller tiles take less memory for large images, and change the predictions a little.</source>
        <translation>较小的切片在处理大图像时占用内存更少，但预测结果会略有变化。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>No checkpoint yet</source>
        <translation>尚无检查点</translation>
    </message>
    <message>
        <source>This needs a checkpoint, and the run has not saved one yet.</source>
        <translation>这需要检查点，而训练任务尚未保存任何检查点。</translation>
    </message>
    <message>
        <source>The run leaves too little memory for this while it trains. Pause it, or let it finish.</source>
        <translation>训练期间剩余内存不足以执行此操作。请暂停训练或等它完成。</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>正在导出模型</translation>
    </message>
    <message>
        <source>Whole images</source>
        <translation>整幅图像</translation>
    </message>
    <message>
        <source>Step %1; a later one is better</source>
        <translation>第 %1 步；之后有更好的</translation>
    </message>
    <message>
        <source>ONNX of a &amp;fixed size, for JetPack 4 and OpenCV…</source>
        <translation>固定尺寸的 ONNX，用于 JetPack 4 和 OpenCV(&amp;F)…</translation>
    </message>
    <message>
        <source>The width and height of your images after resizing, as in 640x480:</source>
        <translation>图像缩放后的宽和高，例如 640x480：</translation>
    </message>
    <message>
        <source>Last fit, validated at step %1</source>
        <translation>最终拟合，于第 %1 步验证</translation>
    </message>
</context>
<context>
    <name>headroom::ModelPage</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚框</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
</context>
<context>
    <name>headroom::ModelProcess</name>
    <message>
        <source>The model&apos;s process has ended unexpectedly. Your labels are safe.</source>
        <translation>模型进程意外结束。您的标注是安全的。</translation>
    </message>
</context>
<context>
    <name>headroom::MotionDialog</name>
    <message>
        <source>from the video</source>
        <translation>取自视频</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Measure the tracks</source>
        <translation>测量轨迹</translation>
    </message>
    <message>
        <source>the mean of the keypoints</source>
        <translation>关键点的平均值</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Smooth over (s)</source>
        <translation>平滑窗口（秒）</translation>
    </message>
    <message>
        <source>Fill gaps of up to (s)</source>
        <translation>填补间断的上限（秒）</translation>
    </message>
    <message>
        <source>Keypoints for the place</source>
        <translation>代表位置的关键点</translation>
    </message>
    <message>
        <source>Smoothing keeps the model&apos;s jitter out of the distances. Shorten it for darting animals. Filled frames are flagged in the tables.</source>
        <translation>平滑可避免模型的抖动被计入路程。对急速窜动的动物请缩短窗口。填补的帧会在表格中标出。</translation>
    </message>
</context>
<context>
    <name>headroom::MotionView</name>
    <message>
        <source>Left: the paths. Right: the time in each place, from violet to yellow.</source>
        <translation>左：路径。右：在各处停留的时间，从紫到黄。</translation>
    </message>
    <message>
        <source>Figures for each track</source>
        <translation>每条轨迹的数据</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Seen (s)</source>
        <translation>可见时间（秒）</translation>
    </message>
    <message>
        <source>Filled frames</source>
        <translation>填补的帧</translation>
    </message>
    <message>
        <source>In %1 (s)</source>
        <translation>在 %1 中（秒）</translation>
    </message>
    <message>
        <source>Entries to %1</source>
        <translation>进入 %1 的次数</translation>
    </message>
</context>
<context>
    <name>headroom::NetworkDiagram</name>
    <message>
        <source>The network&apos;s stages and their memory</source>
        <translation>网络各级及其内存</translation>
    </message>
    <message numerus="yes">
        <source>Feature maps of %1×%2 with %Ln channels, and %3 parameters.
Activations take about %4, and the weights with their gradients and optimizer %5.</source>
        <translation>
            <numerusform>%1×%2 的特征图，%Ln 个通道，%3 个参数。
激活值约占 %4，权重连同梯度和优化器约占 %5。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::NewProjectDialog</name>
    <message>
        <source>Label images</source>
        <translation>标注图像</translation>
    </message>
    <message>
        <source>Find objects: a box around each</source>
        <translation>查找对象：每个画一个框</translation>
    </message>
    <message>
        <source>Count and measure objects: an outline around each</source>
        <translation>计数和测量对象：每个画一个轮廓</translation>
    </message>
    <message>
        <source>Tell regions apart: a few strokes on each</source>
        <translation>区分区域：每种涂几笔</translation>
    </message>
    <message>
        <source>Follow animals: keypoints on each</source>
        <translation>跟踪动物：每只标出关键点</translation>
    </message>
    <message>
        <source>Sort images: one class for each</source>
        <translation>图像分类：每张一个类别</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>开始标注</translation>
    </message>
    <message>
        <source>The model is to</source>
        <translation>模型的任务</translation>
    </message>
    <message>
        <source>Folder for the labels</source>
        <translation>标注文件夹</translation>
    </message>
    <message>
        <source>Your own files are only ever read. Each edit is saved at once.</source>
        <translation>您自己的文件只会被读取。每次编辑都会立即保存。</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>snout, left ear, right ear, tail</source>
        <translation>鼻尖，左耳，右耳，尾巴</translation>
    </message>
    <message>
        <source>cell, debris</source>
        <translation>细胞，碎屑</translation>
    </message>
    <message>
        <source>Name at least one, with commas between them. More can be added at any time.</source>
        <translation>请至少输入一个名称，多个名称用逗号分隔。之后可随时添加。</translation>
    </message>
</context>
<context>
    <name>headroom::NotesEditor</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Give the run a name. Its folder stays as it is.</source>
        <translation>为训练任务命名。其文件夹保持不变。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Add a note: what you tried, and why</source>
        <translation>添加备注：尝试了什么，为什么</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
</context>
<context>
    <name>headroom::ObjectTable</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>On the border</source>
        <translation>位于边缘</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Measurements of each object</source>
        <translation>每个对象的测量值</translation>
    </message>
</context>
<context>
    <name>headroom::ParallelCoordinates</name>
    <message>
        <source>Settings and scores of the trials</source>
        <translation>各试验的设置与得分</translation>
    </message>
    <message>
        <source>Drag along an axis to filter the trials, and click it to show all again.</source>
        <translation>沿坐标轴拖动可筛选试验，单击坐标轴可重新显示全部。</translation>
    </message>
</context>
<context>
    <name>headroom::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Search the settings</source>
        <translation>搜索设置</translation>
    </message>
    <message>
        <source>The automatic values suit most data</source>
        <translation>自动值适合大多数数据</translation>
    </message>
    <message>
        <source>Point at a setting to read what it does. The figure beside a slider is what its next step would do to the memory.</source>
        <translation>指向某项设置即可阅读其作用。滑块旁的数字表示调高一档对内存的影响。</translation>
    </message>
    <message>
        <source>%1 (%2 set)</source>
        <translation>%1（已设 %2 项）</translation>
    </message>
</context>
<context>
    <name>headroom::ParameterRow</name>
    <message>
        <source>Key: %1</source>
        <translation>键：%1</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>取值：%1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>内存：%1</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>auto：%1</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>权重 (*.safetensors)</translation>
    </message>
    <message>
        <source>A run…</source>
        <translation>训练任务…</translation>
    </message>
    <message>
        <source>A safetensors file…</source>
        <translation>safetensors 文件…</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>重置“%1”</translation>
    </message>
    <message>
        <source>At %1, the run needs %2 less.</source>
        <translation>设为 %1 时少需要 %2。</translation>
    </message>
    <message>
        <source>At %1, the run needs %2 more.</source>
        <translation>设为 %1 时多需要 %2。</translation>
    </message>
</context>
<context>
    <name>headroom::PlanPanel</name>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>目标机器</translation>
    </message>
    <message>
        <source>These settings cannot be used</source>
        <translation>这些设置无法使用</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>内存够用</translation>
    </message>
    <message>
        <source>It does not fit</source>
        <translation>内存不够用</translation>
    </message>
    <message>
        <source>%1 (an estimate)</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>This is the peak of the whole run, validation included.</source>
        <translation>这是整个训练任务的峰值，包括验证在内。</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Without saving memory, it would need %1. Headroom trains the same model with %2.</source>
        <translation>不节省内存则需要 %1。Headroom 改为%2，训练结果不变。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>设置上限</translation>
    </message>
</context>
<context>
    <name>headroom::PredictPanel</name>
    <message>
        <source>Predictions: %1, in %2.</source>
        <translation>预测结果：%1 项，位于 %2。</translation>
    </message>
    <message>
        <source>Predict all…</source>
        <translation>全部预测…</translation>
    </message>
    <message>
        <source>Open an image or video…</source>
        <translation>打开图像或视频…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Try it on new images</source>
        <translation>用新图像试一试</translation>
    </message>
    <message>
        <source>Images and videos</source>
        <translation>图像和视频</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open an image or video</source>
        <translation>打开图像或视频</translation>
    </message>
    <message>
        <source>Where should the predictions go?</source>
        <translation>预测结果保存到哪里？</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Video to show</source>
        <translation>要显示的视频</translation>
    </message>
    <message>
        <source>Besides the list of predictions, write:</source>
        <translation>除预测列表外，还写出：</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像（%1）</translation>
    </message>
    <message>
        <source>Open a folder of images or videos</source>
        <translation>打开图像或视频文件夹</translation>
    </message>
    <message>
        <source>Predicting %1</source>
        <translation>正在预测 %1</translation>
    </message>
    <message>
        <source>Predicting is cancelled. The predictions so far are in %1.</source>
        <translation>预测已取消。已有的预测位于 %1。</translation>
    </message>
    <message>
        <source>Predicting; see the sidebar</source>
        <translation>正在预测；见侧栏</translation>
    </message>
    <message>
        <source>Use a camera…</source>
        <translation>使用相机…</translation>
    </message>
    <message>
        <source>The camera&apos;s predictions are in %1.</source>
        <translation>相机的预测结果位于 %1。</translation>
    </message>
    <message>
        <source>Open an image, a video or a folder of them, or drop one here, to see the model&apos;s predictions. A camera gives live answers.</source>
        <translation>打开或拖入图像、视频或其文件夹，即可查看模型的预测。使用相机可获得实时结果。</translation>
    </message>
    <message>
        <source>Record predictions…</source>
        <translation>记录预测…</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Follows each animal or object through a video, or through numbered images.</source>
        <translation>在视频或编号图像中跟踪每只动物或每个对象。</translation>
    </message>
    <message>
        <source>Number of animals</source>
        <translation>动物数量</translation>
    </message>
    <message>
        <source>If all animals stay in the arena, their number lets Headroom join their tracks over any gap.</source>
        <translation>如果所有动物都留在场地内，给出数量后 Headroom 就能跨越任何间断连接轨迹。</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>任意数量</translation>
    </message>
</context>
<context>
    <name>headroom::Project</name>
    <message>
        <source>change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>open a dataset</source>
        <translation>打开数据集</translation>
    </message>
    <message>
        <source>Some labelled frames are left out, because their videos were not found.</source>
        <translation>部分已标注的帧因找不到对应视频而被略过。</translation>
    </message>
</context>
<context>
    <name>headroom::ProofreadingView</name>
    <message>
        <source>Previous doubt</source>
        <translation>上一个疑点</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>下一个疑点</translation>
    </message>
    <message>
        <source>Swap from here</source>
        <translation>从此处交换</translation>
    </message>
    <message>
        <source>Join the two tracks</source>
        <translation>合并两条轨迹</translation>
    </message>
    <message>
        <source>Split the track here</source>
        <translation>在此处拆分轨迹</translation>
    </message>
    <message>
        <source>Name the track…</source>
        <translation>命名轨迹…</translation>
    </message>
    <message>
        <source>Delete the track</source>
        <translation>删除轨迹</translation>
    </message>
    <message>
        <source>Undo the correction</source>
        <translation>撤销更正</translation>
    </message>
    <message>
        <source>Redo the correction</source>
        <translation>重做更正</translation>
    </message>
    <message>
        <source>Scale and zones</source>
        <translation>比例和区域</translation>
    </message>
    <message>
        <source>Name the track</source>
        <translation>命名轨迹</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>%1 in frame %2: doubt %3 of %4.</source>
        <translation>第 %2 帧的%1：第 %3 个疑点，共 %4 个。</translation>
    </message>
    <message>
        <source>Frame %1. Doubts: %2.</source>
        <translation>第 %1 帧。疑点：%2。</translation>
    </message>
</context>
<context>
    <name>headroom::QueueController</name>
    <message>
        <source>The run fits, and is queued. Start the queue on its page.</source>
        <translation>该训练任务放得下，已加入队列。请在队列页面启动队列。</translation>
    </message>
    <message>
        <source>The run fits, and is queued.</source>
        <translation>该训练任务放得下，已加入队列。</translation>
    </message>
    <message>
        <source>The run fits, and is queued. It ends %1.</source>
        <translation>该训练任务放得下，已加入队列。结束时间：%1。</translation>
    </message>
    <message>
        <source>edit a queued run</source>
        <translation>编辑队列中的训练任务</translation>
    </message>
    <message>
        <source>Checking the run for the queue</source>
        <translation>正在为队列检查训练任务</translation>
    </message>
    <message>
        <source>The run goes on in the queue, and the editor is free for the next one.</source>
        <translation>该训练任务将在队列中继续，编辑器可用于下一个任务。</translation>
    </message>
</context>
<context>
    <name>headroom::QueuePage</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>队列为空</translation>
    </message>
    <message>
        <source>“Add to queue” lines up runs, which train one after another even when the window is closed. Finished ones are on the Runs page.</source>
        <translation>“加入队列”会将训练任务排队，即使关闭窗口也会依次训练。已完成的任务在“训练任务”页面。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Shows the run on the Train page, live if it is training.</source>
        <translation>在“训练”页显示该训练任务；如果正在训练，则实时显示。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Puts its settings in the editor, until it has begun.</source>
        <translation>在其开始之前，可将其设置放入编辑器。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Lets it wait for its turn again.</source>
        <translation>让它重新排队。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Takes it out of the queue. What it has trained stays.</source>
        <translation>将其移出队列。已训练的内容会保留。</translation>
    </message>
    <message>
        <source>It ends %1.</source>
        <translation>结束时间：%1。</translation>
    </message>
    <message>
        <source>Started now, it ends %1.</source>
        <translation>若现在启动，结束时间：%1。</translation>
    </message>
    <message>
        <source>Pause the queue</source>
        <translation>暂停队列</translation>
    </message>
    <message>
        <source>Start the queue</source>
        <translation>启动队列</translation>
    </message>
</context>
<context>
    <name>headroom::ReadingPage</name>
    <message>
        <source>Open another folder…</source>
        <translation>打开其他文件夹…</translation>
    </message>
    <message>
        <source>How is this dataset meant?</source>
        <translation>这个数据集应当如何理解？</translation>
    </message>
    <message>
        <source>Sets “%1” to %2.</source>
        <translation>把“%1”设为 %2。</translation>
    </message>
</context>
<context>
    <name>headroom::ResultsPage</name>
    <message>
        <source>Review</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>尚无结果</translation>
    </message>
    <message>
        <source>Train a model, or open a run, to see where it is wrong, try it on new images and export it.</source>
        <translation>训练模型或打开训练任务，即可查看其错误、在新图像上试用并导出。</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1，训练数据为 %2</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Work on tracks</source>
        <translation>处理轨迹</translation>
    </message>
</context>
<context>
    <name>headroom::ReviewPanel</name>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Images to review</source>
        <translation>要复查的图像</translation>
    </message>
    <message>
        <source>Rows are labels, and columns predictions. A cell opens its samples.</source>
        <translation>每行对应标注，每列对应预测结果。点击单元格可打开对应样本。</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>The best validation so far, at step %1</source>
        <translation>目前最好的一次验证，在第 %1 步</translation>
    </message>
    <message>
        <source>Scores appear after the first validation.</source>
        <translation>首次验证后将显示得分。</translation>
    </message>
    <message>
        <source>By keypoint</source>
        <translation>按关键点</translation>
    </message>
    <message>
        <source>%1 (%2), the worst first</source>
        <translation>%1（%2），最差的在前</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>所有样本</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告位于 %1。</translation>
    </message>
    <message>
        <source>The evaluation is cancelled</source>
        <translation>评估已取消</translation>
    </message>
    <message>
        <source>The evaluation has failed</source>
        <translation>评估失败</translation>
    </message>
    <message>
        <source>PR curves</source>
        <translation>PR 曲线</translation>
    </message>
    <message>
        <source>A review shows where a checkpoint is wrong</source>
        <translation>复查可显示检查点在哪里出错</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写报告</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Area from </source>
        <translation>面积下限 </translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images that the model has not trained on</source>
        <translation>
            <numerusform>%Ln 张模型未训练过的图像</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images, of which the model has trained on %1</source>
        <translation>
            <numerusform>%Ln 张图像，其中 %1 张参与过训练</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::RunActions</name>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backups (*.tar)</source>
        <translation>备份 (*.tar)</translation>
    </message>
    <message>
        <source>%1 is written and verified.</source>
        <translation>%1 已写入并通过校验。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>还原备份</translation>
    </message>
    <message>
        <source>Backups (*.tar *.tar.gz *.tgz)</source>
        <translation>备份 (*.tar *.tar.gz *.tgz)</translation>
    </message>
    <message>
        <source>The run is restored to %1.</source>
        <translation>训练任务已还原到 %1。</translation>
    </message>
    <message>
        <source>%1 is whole.</source>
        <translation>%1 完好。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>%1 is a copy of the run at step %2. Change what you like, then resume it.</source>
        <translation>%1 是该训练任务在第 %2 步时的副本。可按需更改，然后继续训练。</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Move these runs to the trash?</source>
        <translation>要将这些训练任务移到回收站吗？</translation>
    </message>
    <message>
        <source>Moved to the trash. The disk space is free once the trash is emptied.</source>
        <translation>已移到回收站。清空回收站后才会释放磁盘空间。</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>正在备份</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Copying the run</source>
        <translation>正在复制训练任务</translation>
    </message>
    <message>
        <source>Moving to the trash</source>
        <translation>正在移到回收站</translation>
    </message>
</context>
<context>
    <name>headroom::RunCharts</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Host memory (MiB)</source>
        <translation>主机内存（MiB）</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>predicted peak</source>
        <translation>预计峰值</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>swapped out</source>
        <translation>已换出</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>已预留</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>load (%)</source>
        <translation>负载（%）</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>温度（°C）</translation>
    </message>
    <message>
        <source>load unavailable</source>
        <translation>无负载读数</translation>
    </message>
    <message>
        <source>°C unavailable</source>
        <translation>无温度读数</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>recovery from lack of memory</source>
        <translation>内存不足后恢复</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>GPU memory (MiB)</source>
        <translation>显存（MiB）</translation>
    </message>
</context>
<context>
    <name>headroom::RunController</name>
    <message>
        <source>open a run</source>
        <translation>打开训练任务</translation>
    </message>
    <message>
        <source>A prediction is running. Wait for it, or cancel it in the sidebar.</source>
        <translation>正在预测。请等待，或在侧栏中取消。</translation>
    </message>
    <message>
        <source>Learning rates are being tried. Wait for that, or cancel it in the sidebar.</source>
        <translation>正在尝试学习率。请等待，或在侧栏中取消。</translation>
    </message>
</context>
<context>
    <name>headroom::RunPrompts</name>
    <message>
        <source>A run is training</source>
        <translation>有任务正在训练</translation>
    </message>
    <message>
        <source>The run can go on without the window, which leaves it more memory. Open it again at any time to watch or pause it.</source>
        <translation>训练任务可以在关闭窗口后继续，这样还能有更多内存可用。可随时重新打开以查看或暂停。</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>保持训练</translation>
    </message>
    <message>
        <source>Pause it</source>
        <translation>暂停训练</translation>
    </message>
    <message>
        <source>The run is paused, because no process could be started to go on with it.</source>
        <translation>无法启动进程来继续训练，因此训练任务已暂停。</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>用现有数据继续</translation>
    </message>
    <message>
        <source>Use random weights</source>
        <translation>使用随机权重</translation>
    </message>
    <message>
        <source>use random weights</source>
        <translation>使用随机权重</translation>
    </message>
    <message>
        <source>Locate the videos…</source>
        <translation>查找视频…</translation>
    </message>
    <message>
        <source>Which folder holds the videos?</source>
        <translation>视频在哪个文件夹中？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The run&apos;s images are no longer in %1.</source>
        <translation>训练任务的图像已不在 %1 中。</translation>
    </message>
    <message>
        <source>Locate them…</source>
        <translation>查找图像…</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>图像现在在哪里？</translation>
    </message>
    <message>
        <source>Work is in progress</source>
        <translation>有工作正在进行</translation>
    </message>
    <message>
        <source>This would be cut short. Predictions so far are kept, marked as incomplete.</source>
        <translation>以下工作将被中止。已有的预测会保留，并标为不完整。</translation>
    </message>
    <message>
        <source>Cut it short</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Let it finish</source>
        <translation>等它完成</translation>
    </message>
</context>
<context>
    <name>headroom::RunStrip</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>不再查看</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>needs %1 of %2</source>
        <translation>需要 %1 / %2</translation>
    </message>
    <message>
        <source>Reading the dataset…</source>
        <translation>正在读取数据集…</translation>
    </message>
    <message>
        <source>Open a dataset to begin.</source>
        <translation>请先打开一个数据集。</translation>
    </message>
    <message>
        <source>No labelled images are open to train on.</source>
        <translation>没有打开可用于训练的已标注图像。</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>These settings cannot be used. The Model page says why.</source>
        <translation>这些设置无法使用。原因见“模型”页。</translation>
    </message>
    <message>
        <source>This plan is for another machine. Choose “This machine” to train here.</source>
        <translation>此规划针对另一台机器。要在此训练，请选择“本机”。</translation>
    </message>
    <message>
        <source>The run does not fit. The Model page has advice.</source>
        <translation>内存不够此训练任务使用。建议见“模型”页。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Training in another process. %1</source>
        <translation>正在另一个进程中训练。%1</translation>
    </message>
    <message>
        <source>Pausing, and saving a checkpoint…</source>
        <translation>正在暂停并保存检查点…</translation>
    </message>
    <message>
        <source>Stopping, and saving a checkpoint…</source>
        <translation>正在停止并保存检查点…</translation>
    </message>
    <message>
        <source>Resume goes on with the run. To start a new one, press Stop first.</source>
        <translation>按“继续”可接着训练。要新建训练任务，请先按“停止”。</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>可以开始训练。</translation>
    </message>
    <message>
        <source>Reading images: %1</source>
        <translation>正在读取图像：%1</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>正在下载 %1：%2 / %3</translation>
    </message>
    <message>
        <source>Now %1…</source>
        <translation>正在%1…</translation>
    </message>
    <message>
        <source>Epoch %1 of %2, %3 left</source>
        <translation>第 %1 轮，共 %2 轮，剩余 %3</translation>
    </message>
    <message>
        <source>uses %1 of %2</source>
        <translation>已用 %1 / %2</translation>
    </message>
    <message>
        <source>Paused after step %1.</source>
        <translation>已在第 %1 步后暂停。</translation>
    </message>
    <message>
        <source>Stopped after step %1.</source>
        <translation>已在第 %1 步后停止。</translation>
    </message>
    <message>
        <source>Finished after step %1.</source>
        <translation>已在第 %1 步后完成。</translation>
    </message>
    <message>
        <source>Failed after step %1.</source>
        <translation>在第 %1 步后失败。</translation>
    </message>
    <message>
        <source>Choose on the Data page how the dataset is read.</source>
        <translation>请在“数据”页选择数据集的读取方式。</translation>
    </message>
    <message>
        <source>The paused run cannot change “%1”, so Train starts a new one. Undo that to resume.</source>
        <translation>已暂停的训练任务不能更改“%1”，因此“训练”会开始一个新任务。撤销该更改即可继续。</translation>
    </message>
    <message>
        <source>The run has not started.</source>
        <translation>训练任务未能开始。</translation>
    </message>
    <message>
        <source>The run has not resumed, and is as it was.</source>
        <translation>训练任务未能继续，保持原样。</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>即将完成…</translation>
    </message>
    <message>
        <source>Train a new run</source>
        <translation>新建训练</translation>
    </message>
    <message>
        <source>The model may not learn well. The Model page says why.</source>
        <translation>模型可能学得不好。原因见“模型”页。</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Update in queue</source>
        <translation>更新队列条目</translation>
    </message>
    <message>
        <source>Move to queue</source>
        <translation>移至队列</translation>
    </message>
</context>
<context>
    <name>headroom::RunTable</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Steps saved</source>
        <translation>已保存步数</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最佳得分</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Last trained</source>
        <translation>上次训练</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>headroom::RunsPage</name>
    <message>
        <source>Looking for runs…</source>
        <translation>正在查找训练任务…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Shows the run on the Train page, live if it is training.</source>
        <translation>在“训练”页显示该训练任务；如果正在训练，则实时显示。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Goes on from its last checkpoint.</source>
        <translation>从最后一个检查点继续训练。</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>复制设置</translation>
    </message>
    <message>
        <source>Puts its settings in the editor, for a new run.</source>
        <translation>将其设置填入编辑器，用于新的训练任务。</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Writes the run into one tar archive, and checks it.</source>
        <translation>将训练任务写入一个 tar 归档并校验。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Unpacks a backup as a new run.</source>
        <translation>将备份解包为新的训练任务。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Checks its files against their checksums.</source>
        <translation>按校验和检查其文件。</translation>
    </message>
    <message>
        <source>Move to trash…</source>
        <translation>移到回收站…</translation>
    </message>
    <message>
        <source>Branch from this checkpoint</source>
        <translation>从此检查点创建分支</translation>
    </message>
    <message>
        <source>Opens a copy of the run as it was then, to go on with in another way.</source>
        <translation>打开训练任务当时状态的副本，以便换一种方式继续训练。</translation>
    </message>
    <message>
        <source>To compare runs, select several with Ctrl or Shift.</source>
        <translation>要比较训练任务，请按住 Ctrl 或 Shift 选择多个。</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>尚无训练任务</translation>
    </message>
    <message>
        <source>Those that you train here or in a terminal are listed on this page, and so are all in %1.</source>
        <translation>在此处或终端中训练的训练任务，以及 %1 中的所有训练任务，都会列在本页。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练任务</translation>
    </message>
</context>
<context>
    <name>headroom::SampleBrowser</name>
    <message>
        <source>Move to</source>
        <translation>移到</translation>
    </message>
    <message>
        <source>Changes the settings, never your files. The Delete key does the same.</source>
        <translation>只更改设置，不会改动你的文件。按 Delete 键效果相同。</translation>
    </message>
    <message>
        <source>move images</source>
        <translation>移动图像</translation>
    </message>
    <message>
        <source>exclude images</source>
        <translation>排除图像</translation>
    </message>
    <message>
        <source>include images</source>
        <translation>纳入图像</translation>
    </message>
    <message>
        <source>%1 shown, %2 chosen</source>
        <translation>显示 %1 项，已选 %2 项</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>纳入</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
</context>
<context>
    <name>headroom::SampleViewer</name>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Animals: %1</source>
        <translation>动物：%1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Channel %1 (unused)</source>
        <translation>通道 %1（未使用）</translation>
    </message>
</context>
<context>
    <name>headroom::ScanPage</name>
    <message>
        <source>Reading the dataset…</source>
        <translation>正在读取数据集…</translation>
    </message>
    <message>
        <source>Reading the dataset</source>
        <translation>正在读取数据集</translation>
    </message>
    <message>
        <source>The images appear once they have been found</source>
        <translation>找到图像后即会显示</translation>
    </message>
    <message>
        <source>Labelled frames of videos are decoded first, and cached for the next time. The sidebar shows the time left.</source>
        <translation>视频中已标注的帧会先解码，并缓存供下次使用。侧栏显示剩余时间。</translation>
    </message>
    <message numerus="yes">
        <source>Reading the dataset: %Ln files</source>
        <translation>
            <numerusform>正在读取数据集：%Ln 个文件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ScoreCards</name>
    <message>
        <source>pixels, lower is better</source>
        <translation>像素，越低越好</translation>
    </message>
    <message>
        <source>0 to 1, lower is better</source>
        <translation>0 到 1，越低越好</translation>
    </message>
    <message>
        <source>0 to 1, higher is better</source>
        <translation>0 到 1，越高越好</translation>
    </message>
    <message>
        <source>share, lower is better</source>
        <translation>比例，越低越好</translation>
    </message>
</context>
<context>
    <name>headroom::ScorePanel</name>
    <message>
        <source>Score against labels</source>
        <translation>得分与标注数的关系</translation>
    </message>
    <message>
        <source>Labelled pixels</source>
        <translation>已标注像素</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>headroom::ScoreTable</name>
    <message>
        <source>Scores by class</source>
        <translation>各类别的得分</translation>
    </message>
</context>
<context>
    <name>headroom::Scrubber</name>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Decoding up to frame %1: %2</source>
        <translation>正在解码至第 %1 帧：%2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>Frame %1 (0 to %2)</source>
        <translation>第 %1 帧（0 到 %2）</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>热力图</translation>
    </message>
</context>
<context>
    <name>headroom::Sidebar</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Has a question</source>
        <translation>需要确认</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>%1, fits</source>
        <translation>%1，内存够用</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>内存不够</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Paused at %1%</source>
        <translation>已暂停于 %1%</translation>
    </message>
    <message>
        <source>Error %1 px</source>
        <translation>误差 %1 像素</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还剩 %1 个</translation>
    </message>
    <message>
        <source>Paused, %1 to go</source>
        <translation>已暂停，还剩 %1 个</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数搜索</translation>
    </message>
    <message>
        <source>%1 to vary</source>
        <translation>%1 项待搜索</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Conflicts: %1</source>
        <translation>冲突：%1</translation>
    </message>
    <message>
        <source>Labelled: %1</source>
        <translation>已标注：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images</source>
        <translation>
            <numerusform>%Ln 张图像</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::SkeletonDialog</name>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Keypoint</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Mirror pair</source>
        <translation>镜像对</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Drag from one keypoint to another to join or part them. With Shift they become a pair that swaps in a mirror, as the ears do.</source>
        <translation>从一个关键点拖到另一个，可连接或断开它们。按住 Shift 则设为镜像时互换的一对，如两只耳朵。</translation>
    </message>
</context>
<context>
    <name>headroom::SourceChooser</name>
    <message>
        <source>Validation images</source>
        <translation>验证图像</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>训练图像</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>测试图像</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>Another dataset…</source>
        <translation>其他数据集…</translation>
    </message>
    <message>
        <source>A dataset to score the model on</source>
        <translation>用于为模型评分的数据集</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 的全部图像</translation>
    </message>
</context>
<context>
    <name>headroom::SweepController</name>
    <message>
        <source>Searching</source>
        <translation>搜索中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Preparing the sweep</source>
        <translation>正在准备参数搜索</translation>
    </message>
    <message>
        <source>copy settings</source>
        <translation>复制设置</translation>
    </message>
    <message>
        <source>Copying the trial</source>
        <translation>正在复制试验</translation>
    </message>
</context>
<context>
    <name>headroom::SweepForm</name>
    <message>
        <source>Tune for me</source>
        <translation>帮我调参</translation>
    </message>
    <message>
        <source>Vary…</source>
        <translation>改变…</translation>
    </message>
    <message>
        <source>Start the sweep</source>
        <translation>开始搜索</translation>
    </message>
    <message>
        <source>Chooses the few settings that matter most for this task.</source>
        <translation>选出对此任务最重要的几项设置。</translation>
    </message>
    <message>
        <source>Time for the sweep</source>
        <translation>搜索时间</translation>
    </message>
    <message>
        <source>Do not vary “%1”</source>
        <translation>不改变“%1”</translation>
    </message>
    <message>
        <source>What the sweep varies</source>
        <translation>搜索中改变的设置</translation>
    </message>
    <message>
        <source>A sweep tries many settings briefly, and trains the better ones on. All else is as on the Model page. It goes on when the window is closed.</source>
        <translation>参数搜索会短暂尝试多组设置，并继续训练其中较好的。其余设置与“模型”页相同。关闭窗口后它仍会继续。</translation>
    </message>
    <message>
        <source>A sweep searches for the best settings. Open a dataset first.</source>
        <translation>参数搜索用于寻找最佳设置。请先打开数据集。</translation>
    </message>
</context>
<context>
    <name>headroom::SweepPage</name>
    <message>
        <source>New sweep</source>
        <translation>新建搜索</translation>
    </message>
    <message>
        <source>This one stays on disk. Open its folder to see it again.</source>
        <translation>当前搜索仍保留在磁盘上。打开其文件夹即可再次查看。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数搜索</translation>
    </message>
    <message>
        <source>What the scores are shown against</source>
        <translation>得分的横轴</translation>
    </message>
    <message>
        <source>Against steps</source>
        <translation>按步数</translation>
    </message>
    <message>
        <source>Against memory to predict (MiB)</source>
        <translation>按预测所需内存 (MiB)</translation>
    </message>
    <message>
        <source>Against prediction time (ms)</source>
        <translation>按预测耗时（毫秒）</translation>
    </message>
    <message>
        <source>Against memory to train (MiB)</source>
        <translation>按训练所需内存 (MiB)</translation>
    </message>
    <message>
        <source>The dashed line is the Pareto front: the best finished trial for each cost.</source>
        <translation>虚线是帕累托前沿：每种开销下最佳的已完成试验。</translation>
    </message>
    <message>
        <source>Take settings</source>
        <translation>采用设置</translation>
    </message>
    <message>
        <source>Puts the trial&apos;s settings in the editor.</source>
        <translation>将该试验的设置放入编辑器。</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>继续训练</translation>
    </message>
    <message>
        <source>Trains a copy of a paused trial to its end.</source>
        <translation>将已暂停试验的副本训练到结束。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Makes a finished trial the window&apos;s run, to review and use it.</source>
        <translation>在窗口中打开已完成的试验，以便检查和使用。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>headroom::Text</name>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Anchor scales</source>
        <translation>锚框尺度</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>The sizes from which boxes start, at the training resolution. auto fits them to your objects. They follow a change of resolution.</source>
        <translation>边界框的初始尺寸，以训练分辨率计。auto 按你的目标拟合。分辨率改变时会随之调整。</translation>
    </message>
    <message>
        <source>Small anchors need the large feature maps.</source>
        <translation>小锚框需要大特征图。</translation>
    </message>
    <message>
        <source>Anchor ratios</source>
        <translation>锚框比例</translation>
    </message>
    <message>
        <source>The shapes from which boxes start, as height over width. auto fits them to your objects.</source>
        <translation>边界框的初始形状，即高宽比。auto 按你的目标拟合。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域数</translation>
    </message>
    <message>
        <source>per image</source>
        <translation>个/图像</translation>
    </message>
    <message>
        <source>The box head&apos;s activations grow in proportion.</source>
        <translation>边界框头的激活值按比例增加。</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>候选区域数</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>The labelled images to learn from. They are only ever read.</source>
        <translation>用于学习的已标注图像。只会读取，不会改动。</translation>
    </message>
    <message>
        <source>Validation set</source>
        <translation>验证集</translation>
    </message>
    <message>
        <source>Separate images to score the model on. Without them, the dataset&apos;s own split or a held-back part is used.</source>
        <translation>单独用于为模型评分的图像。如不指定，则使用数据集自带的划分或留出的一部分。</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Where the videos of a SLEAP or LEAP file are, if they are neither where it says nor near it.</source>
        <translation>SLEAP 或 LEAP 文件的视频所在位置，用于视频既不在文件所记位置、也不在文件附近的情况。</translation>
    </message>
    <message>
        <source>The part kept for validation if the dataset has no split: the last images of each class and numbered series.</source>
        <translation>数据集没有划分时留作验证的部分：取每个类别和每个编号序列末尾的图像。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务类型</translation>
    </message>
    <message>
        <source>Mask values</source>
        <translation>掩膜值</translation>
    </message>
    <message>
        <source>auto recognises blurred edges, numbered objects and 255 for “ignore”. exact makes every value a class, and binary makes all but 0 one class.</source>
        <translation>auto 可识别模糊的边缘、带编号的目标，以及表示“忽略”的 255。exact 将每个值各作为一个类别，binary 将 0 以外的值归为一个类别。</translation>
    </message>
    <message>
        <source>Labels drawn on</source>
        <translation>标注基准</translation>
    </message>
    <message>
        <source>For photographs that an EXIF tag turns, where the label file does not tell: whether labels were drawn on the upright image or on the pixels as stored.</source>
        <translation>用于按 EXIF 标签旋转、而标注文件未作说明的照片：标注是画在转正后的图像上，还是画在按原样存储的像素上。</translation>
    </message>
    <message>
        <source>Labels to learn</source>
        <translation>要学习的标注</translation>
    </message>
    <message>
        <source>Where a dataset has several kinds: the name of a table&apos;s column, or a part of the path that only the right masks have.</source>
        <translation>数据集有多种标注时使用：填表格的列名，或只有所需掩膜的路径中才有的一部分。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Images that are neither learned from nor scored. Choose them on the Data page. Your files stay as they are.</source>
        <translation>既不用于学习也不用于评分的图像。请在“数据”页选择。你的文件保持不变。</translation>
    </message>
    <message>
        <source>Moved to training</source>
        <translation>移到训练集</translation>
    </message>
    <message>
        <source>Images that are learned from, whichever split they came in.</source>
        <translation>用于学习的图像，无论原属哪个子集。</translation>
    </message>
    <message>
        <source>Moved to validation</source>
        <translation>移到验证集</translation>
    </message>
    <message>
        <source>Images that are scored during training, whichever split they came in.</source>
        <translation>在训练期间用于评分的图像，无论原属哪个子集。</translation>
    </message>
    <message>
        <source>Moved to test</source>
        <translation>移到测试集</translation>
    </message>
    <message>
        <source>Images that are kept out of training and its validation, whichever split they came in.</source>
        <translation>不参与训练及其验证的图像，无论原属哪个子集。</translation>
    </message>
    <message>
        <source>Renamed classes</source>
        <translation>类别重命名</translation>
    </message>
    <message>
        <source>Old and new names of classes, applied in turn. Classes that get the same name are merged.</source>
        <translation>类别的旧名称和新名称，依次应用。得到相同名称的类别会合并。</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>最长边</translation>
    </message>
    <message>
        <source>Caps the longer side when the resolution names the shorter one. 0 is no cap, and auto four times the shorter side.</source>
        <translation>当分辨率指定的是短边时，限制长边的长度。0 表示不限制，auto 为短边的四倍。</translation>
    </message>
    <message>
        <source>Keeps one very wide image from setting the size of all.</source>
        <translation>避免一张很宽的图像决定所有图像的尺寸。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>主干网络</translation>
    </message>
    <message>
        <source>The layers that turn pixels into features. Heavier ones need more images to do better.</source>
        <translation>将像素转换为特征的网络层。越大的主干网络，需要越多图像才能取得更好的效果。</translation>
    </message>
    <message>
        <source>resnet50 needs about four times the memory per image of resnet18, and vgg16 2 GiB for its weights and their optimizer.</source>
        <translation>resnet50 每张图像所需的内存约为 resnet18 的四倍；vgg16 的权重及其优化器需要 2 GiB。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>卷积核数</translation>
    </message>
    <message>
        <source>The width of the first level, or of a detector&apos;s heads. More filters can learn finer distinctions, but train more slowly.</source>
        <translation>第一层级或检测头的宽度。卷积核越多，能学到的差别越细，但训练越慢。</translation>
    </message>
    <message>
        <source>Twice the filters: twice the activations and four times the weights.</source>
        <translation>卷积核数加倍：激活值变为两倍，权重变为四倍。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>The size at which the network sees your images. What you cannot make out in the preview, it cannot either.</source>
        <translation>网络看到的图像尺寸。你在预览中看不清的，网络也看不清。</translation>
    </message>
    <message>
        <source>Twice the side: four times the activations.</source>
        <translation>边长加倍：激活值变为四倍。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Activations follow the tile instead of the image.</source>
        <translation>激活值取决于切片而非整张图像的大小。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>images</source>
        <translation>张</translation>
    </message>
    <message>
        <source>How many images each learning step looks at. Larger batches give steadier but fewer steps.</source>
        <translation>每一步学习使用多少张图像。批次越大，每步越稳定，但步数越少。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How often to go through the training images. Raise it if the score is still climbing at the end.</source>
        <translation>遍历训练图像的次数。如果结束时得分仍在上升，请调高。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>How far each step moves the weights. Lower it if the loss jumps about, and raise it if the loss barely moves.</source>
        <translation>每一步调整权重的幅度。损失上下跳动时请调低，损失几乎不变时请调高。</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Hidden points</source>
        <translation>遮挡点</translation>
    </message>
    <message>
        <source>Whether points that are labelled as covered are learned and scored. They are drawn as rings.</source>
        <translation>标注为遮挡的点是否参与学习和评分。这些点画成圆环。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>The rule that updates the weights. adamw rarely needs tuning; sgd has a momentum of 0.9.</source>
        <translation>更新权重的规则。adamw 很少需要调参；sgd 的动量为 0.9。</translation>
    </message>
    <message>
        <source>adamw and adam keep two copies of the weights, and sgd one.</source>
        <translation>adamw 和 adam 保存两份与权重等大的数据，sgd 保存一份。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>How the learning rate falls. cosine and linear end at zero; step divides it by ten at 60% and 85% of the run.</source>
        <translation>学习率下降的方式。cosine 和 linear 最终降到零；step 在训练进行到 60% 和 85% 时各将其除以十。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步</translation>
    </message>
    <message>
        <source>The first steps, over which the learning rate rises from zero.</source>
        <translation>最初的若干步，其间学习率从零逐渐升高。</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>验证间隔</translation>
    </message>
    <message>
        <source>How often the model is scored, besides at the end. auto is each epoch, or less often if that would take over a tenth of the work.</source>
        <translation>除结束时之外，每隔多久为模型评分一次。auto 为每轮一次；如果这会占去超过十分之一的计算量，则降低频率。</translation>
    </message>
    <message>
        <source>validations</source>
        <translation>次验证</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the starting weights, the order of the images and their augmentation.</source>
        <translation>决定初始权重、图像顺序及其数据增强。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>数值精度</translation>
    </message>
    <message>
        <source>fp16 and bf16 halve the activations.</source>
        <translation>fp16 和 bf16 使激活值的内存减半。</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>The most host memory that the whole program may use. auto is nine tenths of what is free at the start.</source>
        <translation>整个程序最多可使用的主机内存。auto 为开始时空闲内存的十分之九。</translation>
    </message>
    <message>
        <source>Caches and micro-batches shrink to fit. What is learned stays the same.</source>
        <translation>缓存和微批次会缩小以适应上限。学习结果不变。</translation>
    </message>
    <message>
        <source>GPU memory limit</source>
        <translation>显存上限</translation>
    </message>
    <message>
        <source>The most memory that the run may use on a graphics card. A Jetson&apos;s GPU counts towards the memory limit too.</source>
        <translation>训练任务最多可使用的显存。Jetson 的 GPU 用量还会计入内存上限。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>Activations grow in proportion.</source>
        <translation>激活值按比例增加。</translation>
    </message>
    <message>
        <source>Fewer activations, for more time. What is learned stays the same.</source>
        <translation>激活值更少，但耗时更长。学习结果不变。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>How many processor threads compute.</source>
        <translation>用多少个处理器线程计算。</translation>
    </message>
    <message>
        <source>Loader threads</source>
        <translation>加载线程数</translation>
    </message>
    <message>
        <source>How many threads read and augment images ahead of time. With 0 the trainer does it itself.</source>
        <translation>用多少个线程预先读取并增强图像。为 0 时由训练器自己完成。</translation>
    </message>
    <message>
        <source>Each holds one image at full size while it decodes.</source>
        <translation>每个线程在解码时占用一张全尺寸图像的内存。</translation>
    </message>
    <message>
        <source>Save every</source>
        <translation>保存间隔</translation>
    </message>
    <message>
        <source>How often a checkpoint is saved, besides at each best score and on pausing. auto is every five minutes.</source>
        <translation>除每次取得最佳得分和暂停时之外，每隔多久保存一次检查点。auto 为每五分钟一次。</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>保留的检查点数</translation>
    </message>
    <message>
        <source>How many recent checkpoints stay on disk, beside the best and the pinned ones.</source>
        <translation>除最佳和已固定的检查点外，在磁盘上保留多少个最近的检查点。</translation>
    </message>
    <message>
        <source>Back up to</source>
        <translation>备份到</translation>
    </message>
    <message>
        <source>A folder on a second disk, where a copy of the run is kept up to date. Training goes on if the disk is unplugged.</source>
        <translation>另一块磁盘上的文件夹，其中的训练任务副本会保持最新。即使拔出该磁盘，训练也会继续。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>级</translation>
    </message>
    <message>
        <source>The number of levels. Each one lets the network take in about twice as much of the image.</source>
        <translation>层级的数量。每增加一级，网络看到的图像范围约扩大一倍。</translation>
    </message>
    <message>
        <source>Each level adds few activations, but up to four times the weights.</source>
        <translation>每增加一级，激活值增加不多，但权重最多变为四倍。</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>堆叠数</translation>
    </message>
    <message>
        <source>How many hourglasses follow each other. Each refines what the one before has found. auto is 1.</source>
        <translation>依次串联多少个沙漏模块。每个模块都会细化前一个的结果。auto 为 1。</translation>
    </message>
    <message>
        <source>Activations and weights grow in proportion.</source>
        <translation>激活值和权重按比例增加。</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>none needs about a third less for activations.</source>
        <translation>none 可使激活值的内存减少约三分之一。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>Freeze backbone</source>
        <translation>冻结主干网络</translation>
    </message>
    <message>
        <source>Keeps the starting weights of the feature layers, and trains only the last layer, a network&apos;s way back up to full size, or a detector&apos;s heads.</source>
        <translation>保持特征层的初始权重，只训练最后一层、网络恢复到全尺寸的上采样部分或检测头。</translation>
    </message>
    <message>
        <source>Frozen layers need no gradients, optimizer state or kept activations.</source>
        <translation>冻结的层不需要梯度和优化器状态，也无需保留激活值。</translation>
    </message>
    <message>
        <source>Frozen stages</source>
        <translation>冻结阶段数</translation>
    </message>
    <message>
        <source>How many of the backbone&apos;s five stages keep their starting weights. auto is 2 for a pretrained detector, else 0.</source>
        <translation>主干网络的五个阶段中，有多少个保持初始权重。auto 对预训练的检测器为 2，否则为 0。</translation>
    </message>
    <message>
        <source>The first stages have the largest activations, and the last the most weights.</source>
        <translation>靠前的阶段激活值最大，靠后的阶段权重最多。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>How the dataset is read, where its files allow several ways. A validation set may be in another format.</source>
        <translation>当文件有多种理解方式时，数据集的读取方式。验证集可以是另一种格式。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The channels of an image that are learned from, counted from 0. Alpha follows the others, and is learned only if it is named.</source>
        <translation>参与学习的图像通道，从 0 开始计数。Alpha 排在其他通道之后，只有被指定时才参与学习。</translation>
    </message>
    <message>
        <source>Each adds to the images that wait, and to the first layer.</source>
        <translation>每个通道都会增大排队中的图像和第一层。</translation>
    </message>
    <message>
        <source>For label files that are not in UTF-8: the code page of the computer that saved them. It holds for all label files without a byte order mark.</source>
        <translation>用于非 UTF-8 编码的标注文件：保存它们的计算机的代码页。它适用于所有没有字节顺序标记的标注文件。</translation>
    </message>
    <message>
        <source>How many region proposals (RoIs) the box head trains on. More help in crowded images, but train more slowly.</source>
        <translation>边界框头用多少个候选区域（RoI）训练。多一些有助于目标密集的图像，但训练更慢。</translation>
    </message>
    <message>
        <source>How many region proposals the box head scores after NMS when it predicts. 0 takes only those that may hold an object, which is faster.</source>
        <translation>预测时边界框头在 NMS 之后要评分多少个候选区域。0 表示只取可能含有目标的区域，速度更快。</translation>
    </message>
    <message>
        <source>Max. detections</source>
        <translation>最大检测数</translation>
    </message>
    <message>
        <source>The maximum number of detections in one image after non-maximum suppression (NMS). auto is 100, or twice as many as the fullest image has.</source>
        <translation>非极大值抑制（NMS）之后一张图像中最多保留的检测数。auto 为 100，或目标最多的图像中目标数的两倍。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Moves images by up to this fraction of their size.</source>
        <translation>平移图像，幅度最多为其尺寸的这一比例。</translation>
    </message>
    <message>
        <source>Changes brightness and contrast by up to this fraction.</source>
        <translation>改变亮度和对比度，幅度最多为这一比例。</translation>
    </message>
    <message>
        <source>Validation fraction</source>
        <translation>验证集比例</translation>
    </message>
    <message>
        <source>Little, since a batch is computed in micro-batches with gradient accumulation.</source>
        <translation>影响很小，因为批次是通过梯度累积分成微批次计算的。</translation>
    </message>
    <message>
        <source>Pulls the weights towards zero, which works against overfitting: learning the images by heart.</source>
        <translation>将权重拉向零，以防过拟合，即模型死记硬背图像。</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>早停</translation>
    </message>
    <message>
        <source>The patience of early stopping: training ends after this many validations without a better score. 0 never stops early.</source>
        <translation>早停的耐心值：连续这么多次验证得分没有提高，就结束训练。0 表示从不提前停止。</translation>
    </message>
    <message>
        <source>Micro-batches shrink and activation checkpointing is used to fit.</source>
        <translation>会缩小微批次并使用激活检查点以适应上限。</translation>
    </message>
    <message>
        <source>How many images of a batch are computed at once, in multiples of norm_group. Gradient accumulation adds up the micro-batches, so what is learned stays the same.</source>
        <translation>一个批次中一次计算多少张图像，须为 norm_group 的整数倍。梯度累积会将各微批次相加，因此学习结果不变。</translation>
    </message>
    <message>
        <source>Activation checkpointing</source>
        <translation>激活检查点</translation>
    </message>
    <message>
        <source>Activation checkpointing (gradient checkpointing) computes blocks a second time instead of keeping their results. auto does so for as few as it takes to fit.</source>
        <translation>激活检查点（梯度检查点）不保留网络块的结果，而是再计算一次。auto 只重计算让内存够用所需的最少网络块。</translation>
    </message>
    <message>
        <source>Ghost batch size</source>
        <translation>Ghost 批大小</translation>
    </message>
    <message>
        <source>The group size of ghost batch norm: how many images batch norm averages over. It must divide the batch size, and is the same on every machine.</source>
        <translation>Ghost 批归一化的分组大小：批归一化对多少张图像求平均。它必须能整除批大小，且在每台机器上都相同。</translation>
    </message>
    <message>
        <source>One group is the smallest possible micro-batch.</source>
        <translation>一组就是最小的微批次。</translation>
    </message>
    <message>
        <source>The fraction of the last features that is hidden at random in training. Try it against overfitting, when the validation loss rises while the training loss falls.</source>
        <translation>训练时随机屏蔽的末层特征的比例。如果出现过拟合，即训练损失下降而验证损失上升，可以试试。</translation>
    </message>
    <message>
        <source>Fewer activations, and a micro-batch can be a single image.</source>
        <translation>激活值更少，且微批次可以只有一张图像。</translation>
    </message>
    <message>
        <source>The standard deviation of the Gaussian in each keypoint&apos;s heatmap, at the training resolution. Make it about as large as your labels are uncertain.</source>
        <translation>每个关键点的热图中高斯分布的标准差，以训练分辨率计。宜与标注的误差大小相当。</translation>
    </message>
    <message>
        <source>Heatmap loss</source>
        <translation>热图损失</translation>
    </message>
    <message>
        <source>cross-entropy treats each heatmap (confidence map) as a choice of one place. mse is LEAP&apos;s mean squared error, which takes many more steps.</source>
        <translation>cross-entropy 将每张热图（置信度图）视为从中选出一个位置。mse 是 LEAP 的均方误差，所需步数多得多。</translation>
    </message>
    <message>
        <source>Flip pairs</source>
        <translation>翻转配对</translation>
    </message>
    <message>
        <source>The keypoints that change places in a flipped frame. auto goes by the label files and the names. Frames are not flipped until the pairs are known.</source>
        <translation>在翻转后的帧中互换位置的关键点。auto 根据标注文件和名称判断。配对确定之前，不会翻转帧。</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>数据增强</translation>
    </message>
    <message>
        <source>Machine and checkpoints</source>
        <translation>机器与检查点</translation>
    </message>
    <message>
        <source>Anchors and boxes</source>
        <translation>锚框与边界框</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Trains on square crops of this size and predicts in overlapping tiles, so large images keep their detail. An epoch then takes enough crops to cover each image, and so more steps. 0 uses whole images.</source>
        <translation>在此大小的方形裁剪上训练，并以重叠切片预测，使大图保留细节。此时每轮要取足够的裁剪来覆盖每张图像，因此步数更多。0 表示使用整幅图像。</translation>
    </message>
    <message>
        <source>Backbone&apos;s learning rate</source>
        <translation>主干网络学习率</translation>
    </message>
    <message>
        <source>The backbone&apos;s learning rate, as a fraction of the run&apos;s. auto is lower for a pretrained ConvNeXt or DINOv2, which large steps would make forget what they know.</source>
        <translation>主干网络的学习率，以占本次训练学习率的比例表示。对于预训练的 ConvNeXt 或 DINOv2，auto 取较低的值，因为步长过大会使它们遗忘已学到的内容。</translation>
    </message>
    <message>
        <source>What to start from, as far as its layers and classes match. auto downloads a backbone&apos;s pretrained weights, and none is random ones.</source>
        <translation>从哪些权重开始，只取网络层和类别相匹配的部分。auto 下载主干网络的预训练权重，none 为随机权重。</translation>
    </message>
    <message>
        <source>Prepares images as ImageNet&apos;s were. auto does so for weights from timm, torchvision or transformers.</source>
        <translation>按 ImageNet 的方式预处理图像。auto 对来自 timm、torchvision 或 transformers 的权重启用此项。</translation>
    </message>
    <message>
        <source>Freeze batch norm</source>
        <translation>冻结批归一化</translation>
    </message>
    <message>
        <source>Keeps the statistics and weights of a pretrained backbone&apos;s batch norm. Adapting them to your images usually learns better, so auto freezes them only in a frozen backbone and for batches of under four images.</source>
        <translation>保持预训练主干网络中批归一化的统计量和权重不变。让它们适应你的图像通常学得更好，因此 auto 仅在主干网络被冻结或每批少于四张图像时冻结它们。</translation>
    </message>
    <message>
        <source>Flips images at random. auto does so unless the classes may differ by side, as letters do, or the keypoints&apos; pairs are unknown. It flips upside down only if the images have no upright.</source>
        <translation>随机翻转图像。除非类别可能因左右而不同（如字母）或关键点的配对未知，否则 auto 会翻转。只有图像没有上下之分时才会上下翻转。</translation>
    </message>
    <message>
        <source>Cached views</source>
        <translation>缓存的视图</translation>
    </message>
    <message>
        <source>A frozen backbone computes the features of this many versions of each image once, the first of them unaugmented. The last layer then learns from those in seconds. 0 augments and computes anew each time.</source>
        <translation>冻结的骨干网络为每张图像的这么多个版本各计算一次特征，其中第一个不做增强。最后一层随后在几秒内从中学习。0 表示每次都重新增强和计算。</translation>
    </message>
    <message>
        <source>A few kilobytes for each view of each image.</source>
        <translation>每张图像的每个视图占几 KB。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Trains for about this long on this machine, instead of a number of epochs. It becomes a number of steps when the run starts. With more time, auto chooses a larger model or a higher resolution.</source>
        <translation>在本机上训练大约这么久，而不是按轮数。运行开始时它会换算成步数。时间更多时，auto 会选择更大的模型或更高的分辨率。</translation>
    </message>
    <message>
        <source>Trains for this many steps instead of a time or a number of epochs. 0 goes by those.</source>
        <translation>训练这么多步，而不是按时间或轮数。0 表示以它们为准。</translation>
    </message>
    <message>
        <source>Last fit after</source>
        <translation>最终拟合始于</translation>
    </message>
    <message>
        <source>After this step the model learns from the validation images too, and is no longer scored. 0 is never. auto does so if labels are few, and Headroom has chosen the model, the split and the steps.</source>
        <translation>此步之后，模型也从验证图像中学习，并且不再评分。0 表示从不。当标注较少且模型、划分和步数都由 Headroom 选择时，auto 会这样做。</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>马赛克拼接</translation>
    </message>
    <message>
        <source>The share of the examples that are pieced together from four images, so that each step sees more objects. The end of a run has none. auto is half for boxes, unless the objects are large.</source>
        <translation>由四张图像拼接而成的样本所占的比例，使每一步看到更多目标。训练末段不使用。对于边界框，除非目标很大，auto 为一半。</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>类别均衡</translation>
    </message>
    <message>
        <source>Keeps the layers in scale, so that they learn faster. batch usually learns best; auto takes group for a batch of one, and for masks on a mix of dark and bright images.</source>
        <translation>使各层的数值保持在合适的范围，从而学得更快。batch 通常效果最好；批大小为 1 时，或在明暗图像混合的数据上学习掩膜时，auto 使用 group。</translation>
    </message>
    <message>
        <source>Where to compute. auto takes the first GPU that works, and says so if it has to use the CPU instead. With several devices, a process on each takes a share of every batch (data parallelism), and has the memory limits to itself.</source>
        <translation>在哪里计算。auto 使用第一个可用的 GPU，若只能改用 CPU 会予以说明。使用多个设备时，每个设备上的一个进程分担每个批次的一部分（数据并行），内存上限对每个进程单独生效。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>最低得分</translation>
    </message>
    <message>
        <source>Objects that score less are dropped. auto is fitted on the validation images.</source>
        <translation>得分更低的对象会被舍弃。auto 根据验证图像拟合。</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Objects with fewer pixels are dropped. auto is fitted on the validation images.</source>
        <translation>像素更少的对象会被舍弃。auto 根据验证图像拟合。</translation>
    </message>
    <message>
        <source>Training crop</source>
        <translation>训练裁剪块</translation>
    </message>
    <message>
        <source>Trains on crops of this size, while predictions see whole tiles. Small crops bring more images into each step. 0 trains on whole tiles.</source>
        <translation>用此大小的裁剪块训练，而预测时使用完整的图块。较小的裁剪块让每一步包含更多图像。0 表示用完整图块训练。</translation>
    </message>
    <message>
        <source>The activations of training follow the crop.</source>
        <translation>训练的激活值随裁剪块大小而变。</translation>
    </message>
    <message>
        <source>classify gives each image one class, segment gives each pixel one, detect draws a box around each object, instances outlines each object to count and measure it, and pose finds the keypoints of an animal.</source>
        <translation>classify 为每张图像给出一个类别，segment 为每个像素给出一个类别，detect 在每个对象周围画框，instances 勾画每个对象以便计数和测量，pose 找出动物的关键点。</translation>
    </message>
    <message>
        <source>Draws the images of rare classes more often, places tiles on each class of a mask alike, and gives thin classes more weight. With a training crop, it takes more crops from images of a rare size. Without it, a short run may never learn a rare class.</source>
        <translation>更频繁地抽取稀有类别的图像，让图块同样多地落在掩膜的每个类别上，并加大细窄类别的权重。使用训练裁剪时，会从尺寸少见的图像中多取一些裁剪。否则，短时间的训练可能始终学不会稀有类别。</translation>
    </message>
    <message>
        <source>The kind of network. auto goes by your data and your time. To classify, convnet suits small images, resnet photographs and mlp tiny centred images. unet draws masks, and flow-unet those of single objects. To detect, ssd is lighter than faster-rcnn. For poses, hourglass takes in more of a frame than leap, and centernet finds several animals. The models named backbone- start from a pretrained backbone of your choice.</source>
        <translation>网络的类型。auto 根据您的数据和时间选择。分类时，convnet 适合小图像，resnet 适合照片，mlp 适合居中的微小图像。unet 绘制掩码，flow-unet 绘制单个对象的掩码。检测时，ssd 比 faster-rcnn 更轻。姿态方面，hourglass 比 leap 能看到更大的画面，centernet 能找到多只动物。名称以 backbone- 开头的模型从您选择的预训练骨干网络开始。</translation>
    </message>
    <message>
        <source>The number format of the activations: fp16 and bf16 train in mixed precision. auto takes fp16 on GPUs with tensor cores, and returns to fp32 if that overflows. For instances with a time, it takes bf16 on a CPU that is faster in it.</source>
        <translation>激活值的数值格式：fp16 和 bf16 即混合精度训练。auto 在带张量核心的 GPU 上使用 fp16，如发生溢出则改回 fp32。对于设定了时间的实例任务，若 CPU 在 bf16 下更快，则使用 bf16。</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>The keypoints that mark the arena and belong to no animal. A model for several animals leaves them out. auto takes those that are never labelled on an animal.</source>
        <translation>标记场地、不属于任何动物的关键点。多动物模型会忽略它们。auto 选取从未标注在动物身上的关键点。</translation>
    </message>
    <message>
        <source>Enlarges or shrinks half of the images by up to this fraction, or nine in ten for several animals.</source>
        <translation>放大或缩小半数图像（多只动物时为九成），幅度最多为这一比例。</translation>
    </message>
    <message>
        <source>Rotates half of the images by up to this angle, or nine in ten for several animals. Use 180 for views from above, which have no upright.</source>
        <translation>旋转半数图像（多只动物时为九成），幅度最多为这一角度。俯视图没有上下之分，可用 180。</translation>
    </message>
    <message>
        <source>Copy and paste</source>
        <translation>复制粘贴</translation>
    </message>
    <message>
        <source>The share of the examples into which animals from another frame are pasted, so that the model learns to tell animals apart where they touch. auto is half for animals that are seen from above.</source>
        <translation>粘贴了另一帧中动物的样本所占的比例，使模型学会区分相互接触的动物。对于俯视的动物，auto 为一半。</translation>
    </message>
    <message>
        <source>Elastic deformation</source>
        <translation>弹性形变</translation>
    </message>
    <message>
        <source>Bends images smoothly, by up to this fraction of their size, so that the model sees postures that the labels lack. auto is 0.05 for several animals, and otherwise 0.</source>
        <translation>平滑地弯曲图像，幅度最多为其尺寸的这一比例，使模型见到标注中没有的姿势。多只动物时 auto 为 0.05，否则为 0。</translation>
    </message>
</context>
<context>
    <name>headroom::ThresholdSlider</name>
    <message>
        <source>Confidence from %1%</source>
        <translation>置信度不低于 %1%</translation>
    </message>
    <message>
        <source>Confidence threshold</source>
        <translation>置信度阈值</translation>
    </message>
    <message>
        <source>Keypoints below it are drawn as rings. Boxes and objects below it are neither drawn nor written.</source>
        <translation>低于此值的关键点画成圆环。低于此值的边界框和对象既不绘制也不写入。</translation>
    </message>
</context>
<context>
    <name>headroom::ThumbnailGrid</name>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>headroom::TimeCard</name>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>Duration not known yet</source>
        <translation>时长尚未知</translation>
    </message>
    <message>
        <source>Steps: %1, epochs: %2</source>
        <translation>步数：%1，轮数：%2</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>快速预览</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineBar</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>headroom::ToastStack</name>
    <message>
        <source>Show all…</source>
        <translation>显示全部…</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>headroom::TrackTimeline</name>
    <message>
        <source>Tracks over time</source>
        <translation>轨迹时间线</translation>
    </message>
    <message>
        <source>Click a track&apos;s name to choose it, and a second one to swap or join them. A paler bar is less sure. The marks are contacts, jumps and gaps.</source>
        <translation>点击轨迹名称即可选中，再点击另一条即可交换或合并。颜色越浅越不确定。标记表示接触、跳变和间断。</translation>
    </message>
</context>
<context>
    <name>headroom::TracksPanel</name>
    <message>
        <source>Follow each animal</source>
        <translation>跟踪每只动物</translation>
    </message>
    <message>
        <source>Tick “Track” on the Predict tab, open earlier tracks, or track the predictions of Headroom or SLEAP. Then correct the identities, and measure speeds, distances and zones.</source>
        <translation>在“预测”标签页勾选“跟踪”，打开已有的轨迹，或跟踪 Headroom 或 SLEAP 的预测。然后更正身份，并测量速度、距离和区域。</translation>
    </message>
    <message>
        <source>Open tracks…</source>
        <translation>打开轨迹…</translation>
    </message>
    <message>
        <source>Track predictions…</source>
        <translation>跟踪预测…</translation>
    </message>
    <message>
        <source>The tracks are shown without their video.</source>
        <translation>轨迹将在没有视频的情况下显示。</translation>
    </message>
    <message>
        <source>Video to show</source>
        <translation>要显示的视频</translation>
    </message>
    <message>
        <source>Back to the video</source>
        <translation>返回视频</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Open a folder of predictions</source>
        <translation>打开预测文件夹</translation>
    </message>
    <message>
        <source>Track predictions</source>
        <translation>跟踪预测</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>How many animals does the video have? Leave 0 if they come and go.</source>
        <translation>视频中有多少只动物？如果它们会进出画面，请保留 0。</translation>
    </message>
    <message>
        <source>Where should the tracks go?</source>
        <translation>轨迹保存到哪里？</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>正在跟踪</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>正在读取预测</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>正在写入表格</translation>
    </message>
    <message>
        <source>The tables and plots are in %1.</source>
        <translation>表格和图位于 %1。</translation>
    </message>
</context>
<context>
    <name>headroom::TrainPage</name>
    <message>
        <source>Predictions for validation images appear here while the run trains in this window.</source>
        <translation>在此窗口中训练时，这里会显示验证图像的预测结果。</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最佳得分</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>验证图像</translation>
    </message>
    <message>
        <source>The run is in %1.</source>
        <translation>训练任务位于 %1。</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>用时 %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚无训练任务</translation>
    </message>
    <message>
        <source>Open a dataset and press Train, at the bottom right, to watch loss, score and memory here.</source>
        <translation>打开数据集并按右下角的“训练”，即可在此查看损失、得分和内存。</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>in epoch %1; lower is better</source>
        <translation>第 %1 轮；越低越好</translation>
    </message>
    <message>
        <source>in epoch %1; higher is better</source>
        <translation>第 %1 轮；越高越好</translation>
    </message>
    <message>
        <source>patience: %1 of %2</source>
        <translation>耐心：%1 / %2</translation>
    </message>
    <message>
        <source>at step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>images per second</source>
        <translation>图像/秒</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>即将完成</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
</context>
<context>
    <name>headroom::TrendNote</name>
    <message>
        <source>The run has ended early. Its messages say why.</source>
        <translation>训练提前结束。原因见其消息。</translation>
    </message>
    <message>
        <source>The run has finished.</source>
        <translation>训练已完成。</translation>
    </message>
    <message>
        <source>take advice</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Lower the learning rate</source>
        <translation>降低学习率</translation>
    </message>
    <message>
        <source>Pause, and keep the best</source>
        <translation>暂停并保留最佳</translation>
    </message>
    <message>
        <source>Start again with a lower rate</source>
        <translation>以更低的学习率重新开始</translation>
    </message>
    <message>
        <source>Start again with more augmentation</source>
        <translation>以更强的数据增强重新开始</translation>
    </message>
    <message>
        <source>Train twice as long</source>
        <translation>训练两倍时长</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>The run ended while the model was still improving.</source>
        <translation>训练结束时模型仍在进步。</translation>
    </message>
</context>
<context>
    <name>headroom::TrialPlot</name>
    <message>
        <source>Scores of the trials</source>
        <translation>各试验的得分</translation>
    </message>
</context>
<context>
    <name>headroom::TrialTable</name>
    <message>
        <source>Paused at %1%</source>
        <translation>已暂停于 %1%</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>其他随机种子</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Memory to predict</source>
        <translation>预测所需内存</translation>
    </message>
    <message>
        <source>Prediction time</source>
        <translation>预测耗时</translation>
    </message>
</context>
<context>
    <name>headroom::TuningBar</name>
    <message>
        <source>Press Enter to change it while the run trains.</source>
        <translation>训练期间按 Enter 键即可更改。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>auto：%1</translation>
    </message>
</context>
<context>
    <name>headroom::ValueHistogram</name>
    <message>
        <source>Histogram of the measurement</source>
        <translation>测量值的直方图</translation>
    </message>
    <message>
        <source>Click a bar to list and outline only its objects.</source>
        <translation>点击一个柱条，仅列出并勾画其中的对象。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
</context>
<context>
    <name>headroom::VariationEditor</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Vary “%1” in a sweep</source>
        <translation>在参数搜索中改变“%1”</translation>
    </message>
</context>
<context>
    <name>headroom::Viewfinder</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
</context>
<context>
    <name>headroom::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open a dataset…</source>
        <translation>打开数据集…</translation>
    </message>
    <message>
        <source>A sample that trains in under a minute</source>
        <translation>不到一分钟即可训练完的示例</translation>
    </message>
    <message>
        <source>Welcome to Headroom</source>
        <translation>欢迎使用 Headroom</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>A folder for each class, a table, or IDX files</source>
        <translation>每类一个文件夹、表格或 IDX 文件</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩膜</translation>
    </message>
    <message>
        <source>Images beside masks, or outlines from COCO, LabelMe or CVAT</source>
        <translation>图像与掩膜，或 COCO、LabelMe、CVAT 的轮廓</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>边界框数</translation>
    </message>
    <message>
        <source>Pascal VOC, COCO, YOLO, a table or TFRecords</source>
        <translation>Pascal VOC、COCO、YOLO、表格或 TFRecords</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>DeepLabCut, SLEAP, LEAP, COCO or YOLO</source>
        <translation>DeepLabCut、SLEAP、LEAP、COCO 或 YOLO</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练任务</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Use a camera…</source>
        <translation>使用相机…</translation>
    </message>
    <message>
        <source>Label images…</source>
        <translation>标注图像…</translation>
    </message>
    <message>
        <source>Train a model on your own images, within the memory that you have.</source>
        <translation>用你现有的内存，在自己的图像上训练模型。</translation>
    </message>
    <message>
        <source>Or drop a folder or a video on this window, with or without labels. Your files are only ever read.</source>
        <translation>也可将文件夹或视频拖到此窗口，有无标注均可。您的文件只会被读取。</translation>
    </message>
</context>
<context>
    <name>headroom::Workspace</name>
    <message>
        <source>copy settings</source>
        <translation>复制设置</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>还没有可供学习的内容</translation>
    </message>
    <message>
        <source>Go on labelling</source>
        <translation>继续标注</translation>
    </message>
</context>
</TS>
