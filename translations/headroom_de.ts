<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>--size takes a width and a height, as in 640x480.</source>
        <translation>--size erwartet Breite und Höhe, etwa 640x480.</translation>
    </message>
    <message>
        <source>%1: is damaged, or is not an image</source>
        <translation>%1: ist beschädigt oder kein Bild</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1: has another size than %2</source>
        <translation>%1: hat eine andere Größe als %2</translation>
    </message>
    <message>
        <source>%1: is %2×%3, but its image is %4×%5</source>
        <translation>%1: ist %2×%3 groß, das zugehörige Bild aber %4×%5</translation>
    </message>
    <message>
        <source>“%1” at (%2, %3)</source>
        <translation>„%1“ bei (%2, %3)</translation>
    </message>
    <message>
        <source>is %1×%2, and has points outside, which count as hidden: %3</source>
        <translation>ist %1×%2 groß und hat Punkte außerhalb, die als verdeckt gelten: %3</translation>
    </message>
    <message>
        <source>%1: has no tensor “%2”</source>
        <translation>%1: hat keinen Tensor „%2“</translation>
    </message>
    <message>
        <source>Pausing.</source>
        <translation>Wird pausiert.</translation>
    </message>
    <message>
        <source>The run is paused, and step %1 is saved.</source>
        <translation>Der Lauf ist pausiert, und Schritt %1 ist gespeichert.</translation>
    </message>
    <message>
        <source>%1. It is left out.</source>
        <translation>%1. Wird ausgelassen.</translation>
    </message>
    <message>
        <source>There is no option --%1 here. Did you mean %2?</source>
        <translation>Die Option --%1 gibt es hier nicht. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>The option --%1 is required.</source>
        <translation>Die Option --%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to 1.</source>
        <translation>--%1 erwartet eine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>%1 is missing. “headroom --help” shows each command.</source>
        <translation>%1 fehlt. „headroom --help“ zeigt alle Befehle.</translation>
    </message>
    <message>
        <source>“%1” was not expected. Settings are written as key=value, without spaces.</source>
        <translation>„%1“ wurde nicht erwartet. Einstellungen werden als key=value geschrieben, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>%1: is a folder, not a settings file. Did you mean data=%1?</source>
        <translation>%1: ist ein Ordner, keine Einstellungsdatei. Meinten Sie data=%1?</translation>
    </message>
    <message>
        <source>--stop-at cannot be “%1”. It takes a step, from 1.</source>
        <translation>--stop-at kann nicht „%1“ sein. Erwartet wird ein Schritt ab 1.</translation>
    </message>
    <message>
        <source>Writes a run into a tar archive, and checks it. The run may be training.</source>
        <translation>Schreibt einen Lauf in ein tar-Archiv und prüft es. Der Lauf darf dabei trainieren.</translation>
    </message>
    <message>
        <source>%1 is written and verified.</source>
        <translation>%1 ist geschrieben und geprüft.</translation>
    </message>
    <message>
        <source>Headroom trains vision models within the memory that you have.</source>
        <translation>Headroom trainiert Bildmodelle mit dem Speicher, den Sie haben.</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>With --json, standard output is one JSON object.
Exit status: 0 done or paused, 2 bad input, 3 does not fit, 1 anything else.</source>
        <translation>Mit --json ist die Standardausgabe ein einziges JSON-Objekt.
Exit-Status: 0 fertig oder pausiert, 2 fehlerhafte Eingabe, 3 passt nicht, 1 alles andere.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a folder. Did you mean “%2”?</source>
        <translation>„%1“ ist weder ein Befehl noch ein Ordner. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1 %2 of %3, %4 left</source>
        <translation>%1 %2 von %3, noch %4</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>belegt von %1</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>free, without swap</source>
        <translation>frei, ohne Swap</translation>
    </message>
    <message>
        <source>swap in use</source>
        <translation>Swap belegt</translation>
    </message>
    <message>
        <source>memory, shared with the host</source>
        <translation>Speicher, mit dem Host geteilt</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>no CUDA</source>
        <translation>kein CUDA</translation>
    </message>
    <message>
        <source>Runs use %1.</source>
        <translation>Läufe verwenden %1.</translation>
    </message>
    <message>
        <source>Shows this machine&apos;s memory and GPUs, and who uses them.</source>
        <translation>Zeigt Speicher und GPUs dieses Rechners und wer sie belegt.</translation>
    </message>
    <message>
        <source>--split takes train, val, test or all.</source>
        <translation>--split erwartet train, val, test oder all.</translation>
    </message>
    <message>
        <source>Images:</source>
        <translation>Bilder:</translation>
    </message>
    <message>
        <source>The worst samples:</source>
        <translation>Die schlechtesten Bilder:</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Scores a model on its validation images, or on other labelled ones.</source>
        <translation>Bewertet ein Modell anhand seiner Validierungsbilder oder anderer gelabelter Bilder.</translation>
    </message>
    <message>
        <source>Choose --format onnx or --format safetensors.</source>
        <translation>Wählen Sie --format onnx oder --format safetensors.</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is in %2 (%3).</source>
        <translation>Der Checkpoint von Schritt %1 liegt in %2 (%3).</translation>
    </message>
    <message>
        <source>Writes a model for ONNX Runtime and TensorRT, or its weights for PyTorch.</source>
        <translation>Schreibt ein Modell für ONNX Runtime und TensorRT oder seine Gewichte für PyTorch.</translation>
    </message>
    <message>
        <source>%1: exists, and is never overwritten. Name a new file.</source>
        <translation>%1: existiert und wird nie überschrieben. Geben Sie eine neue Datei an.</translation>
    </message>
    <message>
        <source>%1 has these settings:</source>
        <translation>%1 enthält diese Einstellungen:</translation>
    </message>
    <message>
        <source>Turns a configuration of the TensorFlow Object Detection API into settings.</source>
        <translation>Wandelt eine Konfiguration der TensorFlow Object Detection API in Einstellungen um.</translation>
    </message>
    <message>
        <source>Reading images:</source>
        <translation>Bilder werden gelesen:</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>%1 by keypoint:</source>
        <translation>%1 nach Keypoint:</translation>
    </message>
    <message>
        <source>%1 by class:</source>
        <translation>%1 nach Klasse:</translation>
    </message>
    <message>
        <source>boxes: %1</source>
        <translation>Boxen: %1</translation>
    </message>
    <message>
        <source>animals: %1</source>
        <translation>Tiere: %1</translation>
    </message>
    <message>
        <source>Shows a dataset&apos;s classes, splits and problems.</source>
        <translation>Zeigt Klassen, Teilmengen und Probleme eines Datensatzes.</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is pinned.</source>
        <translation>Der Checkpoint von Schritt %1 ist angeheftet.</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is not pinned.</source>
        <translation>Der Checkpoint von Schritt %1 ist nicht angeheftet.</translation>
    </message>
    <message>
        <source>Keeps a checkpoint from being deleted.</source>
        <translation>Schützt einen Checkpoint vor dem Löschen.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>anchor_scales=%1 anchor_ratios=%2 cover:</source>
        <translation>anchor_scales=%1 anchor_ratios=%2 decken ab:</translation>
    </message>
    <message>
        <source>%1 (%2 parameters) at %3×%4, on %5</source>
        <translation>%1 (%2 Parameter) bei %3×%4, auf %5</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>It fits, with %1.</source>
        <translation>Der Lauf passt (%1).</translation>
    </message>
    <message>
        <source>It does not fit. %1</source>
        <translation>Der Lauf passt nicht. %1</translation>
    </message>
    <message>
        <source>--write has no format “%1”. The choices are: %2.</source>
        <translation>--write kennt kein Format „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Predictions: %1, in %2</source>
        <translation>Vorhersagen: %1, in %2</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>%1 wird heruntergeladen (%2).</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Planned memory: %1 of %2, with %3.</source>
        <translation>Geplanter Speicher: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>%1/%2, loss %3, %4 images/s, %5, %6 left</source>
        <translation>%1/%2, Loss %3, %4 Bilder/s, %5, noch %6</translation>
    </message>
    <message>
        <source>Step %1: %2 %3, validation loss %4</source>
        <translation>Schritt %1: %2 %3, Validierungs-Loss %4</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1 (bester)</translation>
    </message>
    <message>
        <source>Go on with: headroom resume %1</source>
        <translation>Fortsetzen mit: headroom resume %1</translation>
    </message>
    <message>
        <source>Finished after step %1, at a peak of %2. The run is in %3.</source>
        <translation>Fertig nach Schritt %1, bei einer Spitze von %2. Der Lauf liegt in %3.</translation>
    </message>
    <message>
        <source>Paused after step %1.</source>
        <translation>Pausiert nach Schritt %1.</translation>
    </message>
    <message>
        <source>No change to the settings makes it fit. It needs more memory.</source>
        <translation>Der Lauf passt mit keiner Änderung der Einstellungen. Er braucht mehr Speicher.</translation>
    </message>
    <message>
        <source>Each of these makes it fit:</source>
        <translation>Mit jeder dieser Änderungen passt der Lauf:</translation>
    </message>
    <message>
        <source>(peak %1)</source>
        <translation>(Spitze %1)</translation>
    </message>
    <message>
        <source>It has no whole checkpoint.</source>
        <translation>Es gibt keinen intakten Checkpoint.</translation>
    </message>
    <message>
        <source>Its whole checkpoints are those of steps %1.</source>
        <translation>Intakt sind die Checkpoints der Schritte %1.</translation>
    </message>
    <message>
        <source>Unpacks a backup into a new folder, and checks it.</source>
        <translation>Entpackt eine Sicherung in einen neuen Ordner und prüft sie.</translation>
    </message>
    <message>
        <source>The run is in %1.</source>
        <translation>Der Lauf liegt in %1.</translation>
    </message>
    <message>
        <source>Put it back as it was, or go on with it: headroom resume %1 --accept-changes</source>
        <translation>Stellen Sie den alten Stand wieder her, oder fahren Sie mit dem neuen fort: headroom resume %1 --accept-changes</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Auf Platte</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>There are no runs yet.</source>
        <translation>Es gibt noch keine Läufe.</translation>
    </message>
    <message>
        <source>Lists the runs that you have trained or opened, and those in the current folder.</source>
        <translation>Listet die Läufe auf, die Sie trainiert oder geöffnet haben, und die im aktuellen Ordner.</translation>
    </message>
    <message>
        <source>There is no sample “%1” here, only: %2.</source>
        <translation>Hier gibt es kein Beispiel „%1“, nur: %2.</translation>
    </message>
    <message>
        <source>Next:</source>
        <translation>Als Nächstes:</translation>
    </message>
    <message>
        <source>Trains on sample data, in under a minute.</source>
        <translation>Trainiert mit Beispieldaten, in unter einer Minute.</translation>
    </message>
    <message>
        <source>Trains a model into a new folder.</source>
        <translation>Trainiert ein Modell in einem neuen Ordner.</translation>
    </message>
    <message>
        <source>Checkpoints:</source>
        <translation>Checkpoints:</translation>
    </message>
    <message>
        <source>%1 is whole.</source>
        <translation>%1 ist intakt.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Checks a run or a backup against its checksums, and changes nothing.</source>
        <translation>Prüft einen Lauf oder eine Sicherung anhand der Prüfsummen und ändert nichts.</translation>
    </message>
    <message>
        <source>There is no display for the window. “headroom --help” lists what works in a terminal.</source>
        <translation>Für das Fenster gibt es kein Display. „headroom --help“ zeigt, was im Terminal geht.</translation>
    </message>
    <message>
        <source>%1: does not match its checksum</source>
        <translation>%1: stimmt nicht mit der Prüfsumme überein</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2</source>
        <translation>%1: ist größer als das Limit von %2</translation>
    </message>
    <message>
        <source>%1: line %2: %3</source>
        <translation>%1: Zeile %2: %3</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>ist beschädigt: %1</translation>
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
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>is nested past the limit of %1 levels</source>
        <translation>ist tiefer verschachtelt als das Limit von %1 Ebenen</translation>
    </message>
    <message>
        <source>ends before all braces are closed</source>
        <translation>endet, bevor alle Klammern geschlossen sind</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>„%1“ gehört nicht hierher</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Effect on memory</source>
        <translation>Wirkung auf den Speicher</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The same keys serve the editor, YAML files (`key: value`) and the command line (`key=value`). Only `data` is required.</source>
        <translation>Dieselben Schlüssel gelten im Editor, in YAML-Dateien (`key: value`) und auf der Befehlszeile (`key=value`). Nur `data` ist erforderlich.</translation>
    </message>
    <message>
        <source>Values: %1.</source>
        <translation>Werte: %1.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a size such as 1GiB, 512M or 1.5 GB</source>
        <translation>eine Größe wie 1GiB, 512M oder 1.5 GB</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>ein Ordner</translation>
    </message>
    <message>
        <source>a run, a safetensors file, or a name on Hugging Face</source>
        <translation>ein Lauf, eine safetensors-Datei oder ein Name auf Hugging Face</translation>
    </message>
    <message>
        <source>a list such as %1, of up to %2 numbers from %3 to %4</source>
        <translation>eine Liste wie %1, mit bis zu %2 Zahlen von %3 bis %4</translation>
    </message>
    <message>
        <source>pairs such as %1</source>
        <translation>Paare wie %1</translation>
    </message>
    <message>
        <source>images, folders or patterns within the dataset, such as cat/7.jpg,blurred,*_copy.png</source>
        <translation>Bilder, Ordner oder Muster im Datensatz, etwa cat/7.jpg,blurred,*_copy.png</translation>
    </message>
    <message>
        <source>any name</source>
        <translation>ein beliebiger Name</translation>
    </message>
    <message>
        <source>any other that iconv knows</source>
        <translation>jede andere, die iconv kennt</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Möglich ist: %3.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>There is no setting “%1”. Did you mean “%2”?</source>
        <translation>Die Einstellung „%1“ gibt es nicht. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: has no model “faster_rcnn” or “ssd”, which are those that Headroom has</source>
        <translation>%1: enthält keines der Modelle „faster_rcnn“ und „ssd“, die Headroom kennt</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Das ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>Settings are not nested. Move the lines under “%1” to the left margin.</source>
        <translation>Einstellungen werden nicht verschachtelt. Rücken Sie die Zeilen unter „%1“ an den linken Rand.</translation>
    </message>
    <message>
        <source>These have no equivalent in Headroom, and are left out:</source>
        <translation>Folgendes hat in Headroom keine Entsprechung und wird ausgelassen:</translation>
    </message>
    <message>
        <source>Settings are lines of the form “key: value”.</source>
        <translation>Einstellungen sind Zeilen der Form „key: value“.</translation>
    </message>
    <message>
        <source>“%1” is set twice.</source>
        <translation>„%1“ ist zweimal gesetzt.</translation>
    </message>
    <message>
        <source>rename would make two keypoints “%1”. Keypoints cannot be merged.</source>
        <translation>Durch rename hießen zwei Keypoints „%1“. Keypoints lassen sich nicht vereinen.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>, but is in the %1 split and that in the %2 split, which flatters the score</source>
        <translation>, liegt aber in der Teilmenge „%1“ und jenes in „%2“, was den Score schönt</translation>
    </message>
    <message>
        <source>. One is a “%1” and the other a “%2”</source>
        <translation>. Das eine hat die Klasse „%1“, das andere „%2“</translation>
    </message>
    <message>
        <source>. Both are kept</source>
        <translation>. Beide werden behalten</translation>
    </message>
    <message>
        <source>is the same image as %1</source>
        <translation>ist dasselbe Bild wie %1</translation>
    </message>
    <message>
        <source>seems to be made from the same photograph as %1</source>
        <translation>stammt anscheinend vom selben Foto wie %1</translation>
    </message>
    <message>
        <source>%1: is no video that can be read</source>
        <translation>%1: ist kein lesbares Video</translation>
    </message>
    <message>
        <source>%1: can no longer be read</source>
        <translation>%1: kann nicht mehr gelesen werden</translation>
    </message>
    <message>
        <source>has no array “%1”</source>
        <translation>hat kein Array „%1“</translation>
    </message>
    <message>
        <source>its array “%1” is past the limit of %2</source>
        <translation>das Array „%1“ überschreitet das Limit von %2</translation>
    </message>
    <message>
        <source>its array “%1” is damaged, is of another kind, or is compressed with neither gzip nor szip</source>
        <translation>das Array „%1“ ist beschädigt, von anderer Art oder weder mit gzip noch mit szip komprimiert</translation>
    </message>
    <message>
        <source>is damaged, cut short, or not an HDF5 file</source>
        <translation>ist beschädigt, unvollständig oder keine HDF5-Datei</translation>
    </message>
    <message>
        <source>its array “%1” is not frames × channels × width × height, with 1 or 3 channels</source>
        <translation>das Array „%1“ hat nicht die Form Frames × Kanäle × Breite × Höhe mit 1 oder 3 Kanälen</translation>
    </message>
    <message>
        <source>its array “%1” is not frames × height × width × channels, with 1 or 3 channels</source>
        <translation>das Array „%1“ hat nicht die Form Frames × Höhe × Breite × Kanäle mit 1 oder 3 Kanälen</translation>
    </message>
    <message>
        <source>has no frame %1</source>
        <translation>hat keinen Frame %1</translation>
    </message>
    <message>
        <source>%1: its page %2 is damaged</source>
        <translation>%1: Seite %2 ist beschädigt</translation>
    </message>
    <message>
        <source>Videos cannot be read or written: %1</source>
        <translation>Videos können weder gelesen noch geschrieben werden: %1</translation>
    </message>
    <message>
        <source>%1: cannot be written, or this OpenCV has no MPEG-4 encoder</source>
        <translation>%1: kann nicht geschrieben werden, oder dieses OpenCV hat keinen MPEG-4-Encoder</translation>
    </message>
    <message>
        <source>“%1” (%3) and “%2” (%4) count as two classes. If they are one, merge them with rename=%1:%2.</source>
        <translation>„%1“ (%3) und „%2“ (%4) zählen als zwei Klassen. Ist es nur eine, vereinen Sie sie mit rename=%1:%2.</translation>
    </message>
    <message>
        <source>“%1” is %2 times as common as “%3”. Nothing is done to even that out, so watch the scores by class.</source>
        <translation>„%1“ ist %2-mal so häufig wie „%3“. Das wird nicht ausgeglichen; achten Sie daher auf die Scores nach Klasse.</translation>
    </message>
    <message>
        <source>No training image shows the class “%1”.</source>
        <translation>Kein Trainingsbild zeigt die Klasse „%1“.</translation>
    </message>
    <message>
        <source>”, or “</source>
        <translation>“ oder „</translation>
    </message>
    <message>
        <source>There is only one class, so there is nothing to learn.</source>
        <translation>Es gibt nur eine Klasse, also nichts zu lernen.</translation>
    </message>
    <message>
        <source>%1: at %2×%3 is past the limit of %4 pixels a side and %5 in all</source>
        <translation>%1: überschreitet mit %2×%3 das Limit von %4 Pixeln je Seite und %5 insgesamt</translation>
    </message>
    <message>
        <source>%1: is damaged: its header claims %2×%3 pixels, which is more than the file can hold</source>
        <translation>%1: ist beschädigt: Der Header nennt %2×%3 Pixel, mehr als die Datei enthalten kann</translation>
    </message>
    <message>
        <source>%1: holds more than the limit of %2 files</source>
        <translation>%1: enthält mehr als das Limit von %2 Dateien</translation>
    </message>
    <message>
        <source>is a broken link or a special file, and is left out</source>
        <translation>ist ein defekter Link oder eine Spezialdatei und wird ausgelassen</translation>
    </message>
    <message>
        <source>may not be read, and is left out</source>
        <translation>darf nicht gelesen werden und wird ausgelassen</translation>
    </message>
    <message>
        <source>links to a folder that holds it, and is left out</source>
        <translation>verweist auf einen übergeordneten Ordner und wird ausgelassen</translation>
    </message>
    <message>
        <source>lies past the limit of %1 folders deep or of %2 links to it, and is left out</source>
        <translation>überschreitet das Limit von %1 Ordnerebenen oder von %2 Links darauf und wird ausgelassen</translation>
    </message>
    <message>
        <source>mask_values=exact makes every value a class, and mask_values=binary all but 0 one class.</source>
        <translation>mask_values=exact macht jeden Wert zu einer Klasse, mask_values=binary alle außer 0 zu einer einzigen.</translation>
    </message>
    <message>
        <source>Some masks mark their objects with 1 and others with 255, so both are one class.</source>
        <translation>Manche Masken markieren ihre Objekte mit 1, andere mit 255, daher bilden beide eine Klasse.</translation>
    </message>
    <message>
        <source>The mask values %1 only lie between two others, as smooth resizing leaves them, and are ignored.</source>
        <translation>Die Maskenwerte %1 liegen nur zwischen zwei anderen, wie nach glättendem Skalieren, und werden ignoriert.</translation>
    </message>
    <message>
        <source>The cream colour with which Pascal VOC marks outlines is taken to mean “ignore”.</source>
        <translation>Die Cremefarbe, mit der Pascal VOC Umrisse markiert, wird als „ignorieren“ verstanden.</translation>
    </message>
    <message>
        <source>%1 mask pixels have values that compression or resizing left along edges. Each goes to the nearest class.</source>
        <translation>%1 Maskenpixel haben Werte, die durch Kompression oder Skalieren an Kanten entstanden sind. Jedes kommt zur nächstliegenden Klasse.</translation>
    </message>
    <message>
        <source>The settings exclude or move “%1”, which is no sample here. Samples and folders go by their whole path, such as “%2”.</source>
        <translation>Die Einstellungen schließen „%1“ aus oder verschieben es, doch dieses Bild gibt es hier nicht. Bilder und Ordner werden mit ihrem ganzen Pfad angegeben, etwa „%2“.</translation>
    </message>
    <message>
        <source>The settings rename “%1”, which is no class here. The nearest is “%2”.</source>
        <translation>Die Einstellungen benennen „%1“ um, doch diese Klasse gibt es hier nicht. Am ähnlichsten ist „%2“.</translation>
    </message>
    <message>
        <source>to_val has no effect, since val names a validation set.</source>
        <translation>to_val hat keine Wirkung, da val einen Validierungssatz angibt.</translation>
    </message>
    <message>
        <source>%1: no training image is left. Exclude or move fewer.</source>
        <translation>%1: kein Trainingsbild ist übrig. Schließen Sie weniger aus, oder verschieben Sie weniger.</translation>
    </message>
    <message>
        <source>%1: has the class “%2”, which is none of the training classes. The nearest is “%3”. To learn a new class, start a new run with weights=RUN.</source>
        <translation>%1: hat die Klasse „%2“, die keine der Trainingsklassen ist. Am ähnlichsten ist „%3“. Um eine neue Klasse zu lernen, starten Sie einen neuen Lauf mit weights=RUN.</translation>
    </message>
    <message>
        <source>Images of more than 8 bits are scaled so that %1 is black and %2 is white.</source>
        <translation>Bilder mit mehr als 8 Bit werden so skaliert, dass %1 schwarz und %2 weiß ist.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Unreadable files</source>
        <translation>Unlesbare Dateien</translation>
    </message>
    <message>
        <source>Unpaired files</source>
        <translation>Dateien ohne Partner</translation>
    </message>
    <message>
        <source>Faulty labels</source>
        <translation>Fehlerhafte Labels</translation>
    </message>
    <message>
        <source>Wrong sizes</source>
        <translation>Falsche Größen</translation>
    </message>
    <message>
        <source>Stray mask values</source>
        <translation>Verirrte Maskenwerte</translation>
    </message>
    <message>
        <source>Similar classes</source>
        <translation>Ähnliche Klassen</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichgewicht</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Leaks between splits</source>
        <translation>Lecks zwischen Teilmengen</translation>
    </message>
    <message>
        <source>has images outside the class folders, which are left out (%1)</source>
        <translation>enthält Bilder außerhalb der Klassenordner; sie werden ausgelassen (%1)</translation>
    </message>
    <message>
        <source>%1: gives the id %2 to two images, so their labels cannot be told apart</source>
        <translation>%1: gibt zwei Bildern die ID %2, daher lassen sich ihre Labels nicht unterscheiden</translation>
    </message>
    <message>
        <source>has annotations whose image_id is not among its images, which are left out (%1)</source>
        <translation>enthält Annotationen, deren image_id zu keinem der Bilder gehört; sie werden ausgelassen (%1)</translation>
    </message>
    <message>
        <source>has annotations without x, y and visibility for each keypoint of their category, which are left out (%1)</source>
        <translation>enthält Annotationen ohne x, y und Sichtbarkeit für jeden Keypoint ihrer Kategorie; sie werden ausgelassen (%1)</translation>
    </message>
    <message>
        <source>has annotations without a bbox of four numbers, which are left out (%1)</source>
        <translation>enthält Annotationen ohne eine bbox aus vier Zahlen; sie werden ausgelassen (%1)</translation>
    </message>
    <message>
        <source>has annotations without a segmentation, whose boxes are not learned from (%1)</source>
        <translation>enthält Annotationen ohne Segmentierung; aus ihren Boxen wird nicht gelernt (%1)</translation>
    </message>
    <message>
        <source>has no name for the category %1, which is named by its id</source>
        <translation>hat keinen Namen für die Kategorie %1; sie wird nach ihrer ID benannt</translation>
    </message>
    <message>
        <source>%1: is damaged, cut short, or not laid out as COCO is (%2)</source>
        <translation>%1: ist beschädigt, unvollständig oder nicht wie COCO aufgebaut (%2)</translation>
    </message>
    <message>
        <source>this &lt;%1&gt; has no label, or is no shape that Headroom learns, and is left out</source>
        <translation>dieses &lt;%1&gt; hat kein Label oder ist keine Form, die Headroom lernt, und wird ausgelassen</translation>
    </message>
    <message>
        <source>No dataset is given. Name one with data=FOLDER.</source>
        <translation>Es ist kein Datensatz angegeben. Geben Sie einen mit data=FOLDER an.</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1: Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>%1: is not a dataset. Name the folder that holds the images.</source>
        <translation>%1: ist kein Datensatz. Geben Sie den Ordner an, der die Bilder enthält.</translation>
    </message>
    <message>
        <source>has likelihoods, so it holds predictions and is not learned from</source>
        <translation>enthält Likelihoods, also Vorhersagen; daraus wird nicht gelernt</translation>
    </message>
    <message>
        <source>has images that are labelled already, and keep those labels (%1)</source>
        <translation>enthält Bilder, die schon gelabelt sind und diese Labels behalten (%1)</translation>
    </message>
    <message>
        <source>cannot be read, so no skeleton is drawn: %1</source>
        <translation>kann nicht gelesen werden, daher wird kein Skelett gezeichnet: %1</translation>
    </message>
    <message>
        <source>%1: lacks the header rows “bodyparts” and “coords”</source>
        <translation>%1: die Kopfzeilen „bodyparts“ und „coords“ fehlen</translation>
    </message>
    <message>
        <source>ends early, so the file may be cut short. It is used as it stands</source>
        <translation>endet vorzeitig, die Datei ist also vielleicht unvollständig. Sie wird verwendet, wie sie ist</translation>
    </message>
    <message>
        <source>%1: line %2: there are no columns x and y</source>
        <translation>%1: Zeile %2: die Spalten x und y fehlen</translation>
    </message>
    <message>
        <source>has more cells than the header, so it is left out</source>
        <translation>hat mehr Zellen als die Kopfzeile und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>“%1” and “%2” are no place for “%3”, which counts as unlabelled</source>
        <translation>„%1“ und „%2“ sind keine Position für „%3“; der Punkt gilt als nicht gelabelt</translation>
    </message>
    <message>
        <source>its “annotations” are not frames × keypoints × 2</source>
        <translation>die „annotations“ haben nicht die Form Frames × Keypoints × 2</translation>
    </message>
    <message>
        <source>It must suit the task of the model.</source>
        <translation>Der Datensatz muss zur Aufgabe des Modells passen.</translation>
    </message>
    <message>
        <source>%1: no image is usable.</source>
        <translation>%1: kein Bild ist verwendbar.</translation>
    </message>
    <message>
        <source>For example, %1: %2.</source>
        <translation>Zum Beispiel %1: %2.</translation>
    </message>
    <message>
        <source>There are labels in the format “%1” too. Those in “%2” are used.</source>
        <translation>Es gibt auch Labels im Format „%1“. Verwendet werden die in „%2“.</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>is not an IDX file of unsigned bytes</source>
        <translation>ist keine IDX-Datei mit vorzeichenlosen Bytes</translation>
    </message>
    <message>
        <source>has a header that claims more than the file holds, or nothing</source>
        <translation>hat einen Header, der mehr angibt, als die Datei enthält, oder gar nichts</translation>
    </message>
    <message>
        <source>is larger than the limit of %1</source>
        <translation>ist größer als das Limit von %1</translation>
    </message>
    <message>
        <source>is damaged or cut short</source>
        <translation>ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>does not hold grey or RGB images</source>
        <translation>enthält keine Graustufen- oder RGB-Bilder</translation>
    </message>
    <message>
        <source>does not hold one label for each of the %1 images</source>
        <translation>enthält nicht genau ein Label für jedes der %1 Bilder</translation>
    </message>
    <message>
        <source>has no labels file, and is left out</source>
        <translation>hat keine Labeldatei und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1: has labels for “%2”, but there is no such image</source>
        <translation>%1: enthält Labels für „%2“, doch dieses Bild gibt es nicht</translation>
    </message>
    <message>
        <source>%1: has labels for “%2”, which could be %3 or %4</source>
        <translation>%1: enthält Labels für „%2“, womit %3 oder %4 gemeint sein kann</translation>
    </message>
    <message>
        <source>has an entry past the limit of %1</source>
        <translation>hat einen Eintrag über dem Limit von %1</translation>
    </message>
    <message>
        <source>%1; they are left out</source>
        <translation>%1; die Labels werden ausgelassen</translation>
    </message>
    <message>
        <source>is past the limit of %1 classes</source>
        <translation>überschreitet das Limit von %1 Klassen</translation>
    </message>
    <message>
        <source>names none of the images here, so it decides no split</source>
        <translation>nennt keines der Bilder hier und legt daher keine Teilmenge fest</translation>
    </message>
    <message>
        <source>The images for scoring are those for training, so a part is held back instead.</source>
        <translation>Die Bilder zum Bewerten sind dieselben wie die zum Trainieren, daher wird stattdessen ein Teil zurückgehalten.</translation>
    </message>
    <message>
        <source>Images that are listed both for training and for scoring are not trained on (%1).</source>
        <translation>Mit Bildern, die sowohl zum Trainieren als auch zum Bewerten aufgeführt sind, wird nicht trainiert (%1).</translation>
    </message>
    <message>
        <source>is in none of the splits that the dataset lists, and is left out with all such images (%1)</source>
        <translation>liegt in keiner der Teilmengen, die der Datensatz aufführt, und wird wie alle solchen Bilder ausgelassen (%1)</translation>
    </message>
    <message>
        <source>has images without labels, such as %2, which are left out (%1)</source>
        <translation>enthält Bilder ohne Labels, etwa %2; sie werden ausgelassen (%1)</translation>
    </message>
    <message>
        <source>has no labels, and is left out</source>
        <translation>hat keine Labels und wird ausgelassen</translation>
    </message>
    <message>
        <source>labels %1 a second time. The labels in %2 are used.</source>
        <translation>labelt %1 ein zweites Mal. Die Labels in %2 werden verwendet.</translation>
    </message>
    <message>
        <source>its shape number %1 lacks a label or points, or is of an unknown kind, and is left out</source>
        <translation>Form Nummer %1 hat kein Label, keine Punkte oder ist von unbekannter Art und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1: has no labelled frame</source>
        <translation>%1: hat keinen gelabelten Frame</translation>
    </message>
    <message>
        <source>labels frames past the end of %1, which are left out (%2)</source>
        <translation>labelt Frames nach dem Ende von %1; sie werden ausgelassen (%2)</translation>
    </message>
    <message>
        <source>is damaged, or is not a MATLAB file</source>
        <translation>ist beschädigt oder keine MATLAB-Datei</translation>
    </message>
    <message>
        <source>its “%1” is past the limit of %2 values</source>
        <translation>„%1“ überschreitet das Limit von %2 Werten</translation>
    </message>
    <message>
        <source>%1: is damaged, or has no “positions” of keypoints × 2 × frames</source>
        <translation>%1: ist beschädigt oder hat keine „positions“ der Form Keypoints × 2 × Frames</translation>
    </message>
    <message>
        <source>%1: has images such as %2 and masks such as %3, but their names do not pair up. Each image needs one mask of the same name. Of several kinds of masks, choose one with labels= and a part of its path.</source>
        <translation>%1: enthält Bilder wie %2 und Masken wie %3, doch ihre Namen passen nicht zusammen. Jedes Bild braucht eine gleichnamige Maske. Bei mehreren Arten von Masken wählen Sie eine mit labels= und einem Teil ihres Pfads.</translation>
    </message>
    <message>
        <source>It may have several kinds of masks. Those like %1 are used, and those like %2 are not. To choose, set labels= to a part of the path.</source>
        <translation>Es gibt vielleicht mehrere Arten von Masken. Solche wie %1 werden verwendet, solche wie %2 nicht. Um zu wählen, setzen Sie labels= auf einen Teil des Pfads.</translation>
    </message>
    <message>
        <source>has no mask of the same name, and is left out</source>
        <translation>hat keine gleichnamige Maske und wird ausgelassen</translation>
    </message>
    <message>
        <source>has no image of the same name, and is left out</source>
        <translation>hat kein gleichnamiges Bild und wird ausgelassen</translation>
    </message>
    <message>
        <source>has the name of an image or mask that is already paired, and is left out</source>
        <translation>hat den Namen eines schon zugeordneten Bildes oder einer schon zugeordneten Maske und wird ausgelassen</translation>
    </message>
    <message>
        <source>calls its classes “%1”, which were “%2” in training. Each mask value keeps the meaning that it had.</source>
        <translation>nennt die Klassen „%1“, die im Training „%2“ hießen. Jeder Maskenwert behält seine bisherige Bedeutung.</translation>
    </message>
    <message>
        <source>%1: the masks have %2 different values, and the limit is %3 classes. Set mask_values=binary if they number objects.</source>
        <translation>%1: die Masken haben %2 verschiedene Werte, das Limit liegt bei %3 Klassen. Setzen Sie mask_values=binary, falls sie Objekte nummerieren.</translation>
    </message>
    <message>
        <source>%1: has the value %2, which is none of the training classes (%3). To learn a new class, start a new run with weights=RUN.</source>
        <translation>%1: hat den Wert %2, der keine der Trainingsklassen ist (%3). Um eine neue Klasse zu lernen, starten Sie einen neuen Lauf mit weights=RUN.</translation>
    </message>
    <message>
        <source>does not give each mask value a name of its own, so classes go by their values</source>
        <translation>gibt nicht jedem Maskenwert einen eigenen Namen, daher heißen die Klassen nach ihren Werten</translation>
    </message>
    <message>
        <source>%1: is past the limit of %2 keypoints</source>
        <translation>%1: überschreitet das Limit von %2 Keypoints</translation>
    </message>
    <message>
        <source>has keypoints that the labels before it lack, such as “%1”. One model learns them all.</source>
        <translation>hat Keypoints, die in den vorherigen Labels fehlen, etwa „%1“. Ein Modell lernt sie alle.</translation>
    </message>
    <message>
        <source>Frames without a labelled keypoint are left out (%1).</source>
        <translation>Frames ohne gelabelten Keypoint werden ausgelassen (%1).</translation>
    </message>
    <message>
        <source>Points that are labelled as hidden (%1) are learned and scored only with hidden_points=learn.</source>
        <translation>Als verdeckt gelabelte Punkte (%1) werden nur mit hidden_points=learn gelernt und bewertet.</translation>
    </message>
    <message>
        <source>has labels for “%1”, which is neither there nor near the labels. Name its folder with videos=FOLDER</source>
        <translation>enthält Labels für „%1“, das weder dort noch in der Nähe der Labels liegt. Geben Sie seinen Ordner mit videos=FOLDER an</translation>
    </message>
    <message>
        <source>%1; it is left out</source>
        <translation>%1; wird ausgelassen</translation>
    </message>
    <message>
        <source>is cut short, so its lower part is grey. It is used as it is</source>
        <translation>ist unvollständig, daher ist der untere Teil grau. Das Bild wird verwendet, wie es ist</translation>
    </message>
    <message>
        <source>%1: has %2 classes, and the limit for masks is %3</source>
        <translation>%1: hat %2 Klassen, das Limit für Masken liegt bei %3</translation>
    </message>
    <message>
        <source>%1: has a class that is none of the training classes (%2). To learn a new class, start a new run with weights=RUN.</source>
        <translation>%1: hat eine Klasse, die keine der Trainingsklassen ist (%2). Um eine neue Klasse zu lernen, starten Sie einen neuen Lauf mit weights=RUN.</translation>
    </message>
    <message>
        <source>gives %1 %2 classes rather than one, so it is left out</source>
        <translation>gibt dem Bild %1 nicht eine, sondern %2 Klassen, daher wird es ausgelassen</translation>
    </message>
    <message>
        <source>Outlines (%1) become the boxes around them.</source>
        <translation>Umrisse (%1) werden zu den Boxen, die sie umschließen.</translation>
    </message>
    <message>
        <source>Lines, points and areas to ignore (%1) make no boxes, and are left out.</source>
        <translation>Linien, Punkte und zu ignorierende Bereiche (%1) ergeben keine Boxen und werden ausgelassen.</translation>
    </message>
    <message>
        <source>a shape in %1 has no area or lies outside the image, so it marks nothing</source>
        <translation>eine Form in %1 hat keine Fläche oder liegt außerhalb des Bildes und markiert daher nichts</translation>
    </message>
    <message>
        <source>says that %1 is %2×%3, but it is %4×%5. The labels are taken as they stand.</source>
        <translation>gibt für %1 die Größe %2×%3 an, es ist aber %4×%5 groß. Die Labels werden übernommen, wie sie sind.</translation>
    </message>
    <message>
        <source>the “%1” from (%2, %3) to (%4, %5) in %6 %7</source>
        <translation>die Box „%1“ von (%2, %3) bis (%4, %5) in %6 %7</translation>
    </message>
    <message>
        <source>has no area, and is left out</source>
        <translation>hat keine Fläche und wird ausgelassen</translation>
    </message>
    <message>
        <source>lies outside the image, and is left out</source>
        <translation>liegt außerhalb des Bildes und wird ausgelassen</translation>
    </message>
    <message>
        <source>has its corners the other way round, so they are swapped</source>
        <translation>hat ihre Ecken verkehrt herum, daher werden sie getauscht</translation>
    </message>
    <message>
        <source>reaches past the image, and is cut to it</source>
        <translation>ragt über das Bild hinaus und wird darauf zugeschnitten</translation>
    </message>
    <message>
        <source>holds only predictions, and no instance that a person has labelled or accepted</source>
        <translation>enthält nur Vorhersagen und keine Instanz, die ein Mensch gelabelt oder bestätigt hat</translation>
    </message>
    <message>
        <source>has no labelled frame</source>
        <translation>hat keinen gelabelten Frame</translation>
    </message>
    <message>
        <source>has predicted instances, which are not learned from (%1)</source>
        <translation>enthält vorhergesagte Instanzen; aus ihnen wird nicht gelernt (%1)</translation>
    </message>
    <message>
        <source>has points that nobody has moved or confirmed, which are used as they stand (%1)</source>
        <translation>enthält Punkte, die niemand verschoben oder bestätigt hat; sie werden verwendet, wie sie sind (%1)</translation>
    </message>
    <message>
        <source>labels a video of %1×%2, but %3 is %4×%5</source>
        <translation>labelt ein Video der Größe %1×%2, aber %3 ist %4×%5 groß</translation>
    </message>
    <message>
        <source>labels frames of “%1” that are missing, damaged or past its end, which are left out (%2)</source>
        <translation>labelt Frames von „%1“, die fehlen, beschädigt sind oder nach dessen Ende liegen; sie werden ausgelassen (%2)</translation>
    </message>
    <message>
        <source>Of its .slp files, these are used: %1. Name one file to use only that.</source>
        <translation>Von den .slp-Dateien werden diese verwendet: %1. Geben Sie eine Datei an, um nur sie zu verwenden.</translation>
    </message>
    <message>
        <source>Frames that several files label keep the labels of the first (%1).</source>
        <translation>Frames, die in mehreren Dateien gelabelt sind, behalten die Labels der ersten (%1).</translation>
    </message>
    <message>
        <source>is damaged: its tables refer to rows that they do not have</source>
        <translation>ist beschädigt: Die Tabellen verweisen auf Zeilen, die sie nicht haben</translation>
    </message>
    <message>
        <source>is damaged: an instance does not match its skeleton</source>
        <translation>ist beschädigt: Eine Instanz passt nicht zu ihrem Skelett</translation>
    </message>
    <message>
        <source>is damaged, or is not a label file of SLEAP</source>
        <translation>ist beschädigt oder keine Labeldatei von SLEAP</translation>
    </message>
    <message>
        <source>labels crops of its videos, which Headroom does not make. Save it with the frames embedded</source>
        <translation>labelt Ausschnitte der Videos, die Headroom nicht erzeugt. Speichern Sie die Datei mit eingebetteten Frames</translation>
    </message>
    <message>
        <source>is damaged: it labels a video or frame that cannot exist</source>
        <translation>ist beschädigt: Die Datei labelt Videos oder Frames, die es nicht geben kann</translation>
    </message>
    <message>
        <source>has no column “%1”, only %2</source>
        <translation>hat keine Spalte „%1“, nur %2</translation>
    </message>
    <message>
        <source>Its column “%1” gives the classes. To learn another (%2), name it with labels=.</source>
        <translation>Die Spalte „%1“ liefert die Klassen. Um eine andere zu lernen (%2), geben Sie sie mit labels= an.</translation>
    </message>
    <message>
        <source>Its boxes are taken as centre, width and height. If x and y are a corner, name those columns left and top.</source>
        <translation>Die Boxen werden als Mitte, Breite und Höhe gelesen. Sind x und y eine Ecke, nennen Sie diese Spalten left und top.</translation>
    </message>
    <message>
        <source>Its boxes are taken as left, top, width and height. If x and y are the centre, name those columns cx and cy.</source>
        <translation>Die Boxen werden als links, oben, Breite und Höhe gelesen. Sind x und y die Mitte, nennen Sie diese Spalten cx und cy.</translation>
    </message>
    <message>
        <source>lacks an image, a class or one of the box&apos;s four numbers, and is left out</source>
        <translation>hat kein Bild, keine Klasse oder nicht alle vier Zahlen der Box und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1 may have the classes, but in which column? Name one with labels=: %2.</source>
        <translation>%1 enthält vielleicht die Klassen, aber in welcher Spalte? Geben Sie eine mit labels= an: %2.</translation>
    </message>
    <message>
        <source>If files such as %1 hold the labels, they are in a form that Headroom does not read.</source>
        <translation>Falls Dateien wie %1 die Labels enthalten, liegen diese in einer Form vor, die Headroom nicht liest.</translation>
    </message>
    <message>
        <source>is no tf.train.Example</source>
        <translation>ist kein tf.train.Example</translation>
    </message>
    <message>
        <source>%1: is damaged, compressed, or no TFRecord file, from record %2 on</source>
        <translation>%1: ist ab Eintrag %2 beschädigt, komprimiert oder keine TFRecord-Datei</translation>
    </message>
    <message>
        <source>%1: is damaged or cut short from record %2 on</source>
        <translation>%1: ist ab Eintrag %2 beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>does not match its checksum</source>
        <translation>stimmt nicht mit der Prüfsumme überein</translation>
    </message>
    <message>
        <source>has no “image/encoded”</source>
        <translation>hat kein „image/encoded“</translation>
    </message>
    <message>
        <source>has lists of edges and classes that differ in length</source>
        <translation>hat unterschiedlich lange Listen von Kanten und Klassen</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is “%2”, which is no number</source>
        <translation>&lt;%1&gt; ist „%2“, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>an object has no &lt;name&gt;</source>
        <translation>ein Objekt hat kein &lt;name&gt;</translation>
    </message>
    <message>
        <source>has objects without a &lt;bndbox&gt;, which are left out (%1)</source>
        <translation>enthält Objekte ohne &lt;bndbox&gt;; sie werden ausgelassen (%1)</translation>
    </message>
    <message>
        <source>gives no size, so the image&apos;s own is used, as for all such files (%1)</source>
        <translation>nennt keine Größe, daher gilt die des Bildes, wie bei allen solchen Dateien (%1)</translation>
    </message>
    <message>
        <source>describes a dataset too, but %1 is used</source>
        <translation>beschreibt auch einen Datensatz, verwendet wird aber %1</translation>
    </message>
    <message>
        <source>has images without a label file, which are taken to show no objects (%1)</source>
        <translation>enthält Bilder ohne Labeldatei; sie gelten als Bilder ohne Objekte (%1)</translation>
    </message>
    <message>
        <source>There is no data.yaml or classes.txt with names, so the classes are named by their ids.</source>
        <translation>Es gibt keine data.yaml oder classes.txt mit Namen, daher werden die Klassen nach ihren IDs benannt.</translation>
    </message>
    <message>
        <source>has the class id %1, which has no name in %2 and is named by its number</source>
        <translation>hat die Klassen-ID %1, die in %2 keinen Namen hat und nach ihrer Nummer benannt wird</translation>
    </message>
    <message>
        <source>names “%1”, which is not here, so that split goes by the names of the folders</source>
        <translation>nennt „%1“, das es hier nicht gibt, daher richtet sich diese Teilmenge nach den Ordnernamen</translation>
    </message>
    <message>
        <source>%1: line %2: this is not a valid list of classes and splits: %3</source>
        <translation>%1: Zeile %2: das ist keine gültige Liste von Klassen und Teilmengen: %3</translation>
    </message>
    <message>
        <source>“%1” is no number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is no class id</source>
        <translation>%1 ist keine Klassen-ID</translation>
    </message>
    <message>
        <source>%1: cannot be created: %2</source>
        <translation>%1: kann nicht erstellt werden: %2</translation>
    </message>
    <message>
        <source>Cells and rods</source>
        <translation>Zellen und Stäbchen</translation>
    </message>
    <message>
        <source>Learn to outline two kinds of shape in generated microscope images.</source>
        <translation>Lernen, zwei Arten von Formen in erzeugten Mikroskopbildern zu umreißen.</translation>
    </message>
    <message>
        <source>Counting cells and rods</source>
        <translation>Zellen und Stäbchen zählen</translation>
    </message>
    <message>
        <source>Learn to draw a box around each of the same shapes.</source>
        <translation>Lernen, um jede dieser Formen eine Box zu zeichnen.</translation>
    </message>
    <message>
        <source>A mouse from above</source>
        <translation>Eine Maus von oben</translation>
    </message>
    <message>
        <source>Learn to find the snout, ears and tail of a drawn mouse.</source>
        <translation>Lernen, Schnauze, Ohren und Schwanz einer gezeichneten Maus zu finden.</translation>
    </message>
    <message>
        <source>Learn to sort Zalando&apos;s 70,000 small photographs into ten kinds of clothing.</source>
        <translation>Lernen, Zalandos 70.000 kleine Fotos in zehn Arten von Kleidung zu sortieren.</translation>
    </message>
    <message>
        <source>%1: is cut short</source>
        <translation>%1: ist unvollständig</translation>
    </message>
    <message>
        <source>%1: the model takes %2, and an ONNX file holds less than 2 GiB</source>
        <translation>%1: das Modell belegt %2, und eine ONNX-Datei fasst weniger als 2 GiB</translation>
    </message>
    <message>
        <source>%1: has no images in the split “%2”</source>
        <translation>%1: hat keine Bilder in der Teilmenge „%2“</translation>
    </message>
    <message>
        <source>%1 was fixed when the model was trained.</source>
        <translation>%1 wurde beim Training des Modells festgelegt.</translation>
    </message>
    <message>
        <source>A tile must have at least %1 pixels a side.</source>
        <translation>Eine Kachel muss mindestens %1 Pixel je Seite haben.</translation>
    </message>
    <message>
        <source>%1: is a folder. Name the file to write.</source>
        <translation>%1: ist ein Ordner. Geben Sie die zu schreibende Datei an.</translation>
    </message>
    <message>
        <source>COCO results</source>
        <translation>COCO-Ergebnisse</translation>
    </message>
    <message>
        <source>YOLO text</source>
        <translation>YOLO-Text</translation>
    </message>
    <message>
        <source>Pascal VOC XML</source>
        <translation>Pascal-VOC-XML</translation>
    </message>
    <message>
        <source>Mask PNGs</source>
        <translation>Masken-PNGs</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>may hold more objects than max_boxes=%1 lets through</source>
        <translation>enthält vielleicht mehr Objekte, als max_boxes=%1 durchlässt</translation>
    </message>
    <message>
        <source>%1: holds no image or video frame that can be read</source>
        <translation>%1: enthält kein lesbares Bild und keinen lesbaren Videoframe</translation>
    </message>
    <message>
        <source>This does not fit in the memory that the run was trained with, so it may take what is free.</source>
        <translation>Das passt nicht in den Speicher, mit dem der Lauf trainiert wurde, und darf daher nutzen, was frei ist.</translation>
    </message>
    <message>
        <source>Names cannot be drawn without Qt&apos;s offscreen platform plugin.</source>
        <translation>Ohne Qts Plattform-Plugin offscreen können keine Namen gezeichnet werden.</translation>
    </message>
    <message>
        <source>%1: could not be written to its end. Is the disk full?</source>
        <translation>%1: konnte nicht zu Ende geschrieben werden. Ist die Platte voll?</translation>
    </message>
    <message>
        <source>Close %1, which holds %2.</source>
        <translation>Schließen Sie %1, das %2 belegt.</translation>
    </message>
    <message>
        <source>Train without the desktop, which holds %1: run “sudo systemctl isolate multi-user.target”, then “headroom train” from the console or over SSH.</source>
        <translation>Trainieren Sie ohne den Desktop, der %1 belegt: Führen Sie „sudo systemctl isolate multi-user.target“ aus, dann „headroom train“ auf der Konsole oder über SSH.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Versuchen Sie: %2</translation>
    </message>
    <message>
        <source>micro_batch=%1 becomes %2, since batch norm works on groups of that many. A smaller norm_group would allow it.</source>
        <translation>micro_batch=%1 wird zu %2, da Batch-Norm mit Gruppen dieser Größe arbeitet. Mit kleinerem norm_group wäre es möglich.</translation>
    </message>
    <message>
        <source>The memory that host and GPU share</source>
        <translation>Der gemeinsame Speicher von Host und GPU</translation>
    </message>
    <message>
        <source>Other programs hold: %1.</source>
        <translation>Andere Programme belegen: %1.</translation>
    </message>
    <message>
        <source>This takes a new run.</source>
        <translation>Dafür ist ein neuer Lauf nötig.</translation>
    </message>
    <message>
        <source>Tiles keep them large without more memory for the network.</source>
        <translation>Mit Kacheln bleiben sie groß, ohne dass das Netz mehr Speicher braucht.</translation>
    </message>
    <message>
        <source>A higher resolution keeps them large; add tiles if it does not fit.</source>
        <translation>Mit höherer Auflösung bleiben sie groß; nehmen Sie Kacheln hinzu, falls das nicht passt.</translation>
    </message>
    <message>
        <source>%1% of the objects of “%2” are under %3 pixels at this resolution, which is too small to find.</source>
        <translation>%1 % der Objekte von „%2“ messen bei dieser Auflösung unter %3 Pixel und sind damit zu klein, um gefunden zu werden.</translation>
    </message>
    <message>
        <source>The anchors cover only %1% of the objects of “%2”. Fit them to the data.</source>
        <translation>Die Anker decken nur %1 % der Objekte von „%2“ ab. Passen Sie sie an die Daten an.</translation>
    </message>
    <message>
        <source>runtime</source>
        <translation>Laufzeitsystem</translation>
    </message>
    <message>
        <source>data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>validating</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>each batch at once</source>
        <translation>jeder Batch am Stück</translation>
    </message>
    <message>
        <source>Use the backbone %1. It is faster, and may score lower on a large dataset.</source>
        <translation>Verwenden Sie das Backbone %1. Es ist schneller und kann bei einem großen Datensatz schlechter abschneiden.</translation>
    </message>
    <message>
        <source>Learn from %1 regions of each image. Crowded images take more steps to learn.</source>
        <translation>Lernen Sie aus %1 Regionen je Bild. Volle Bilder brauchen mehr Lernschritte.</translation>
    </message>
    <message>
        <source>Use %1 filters. It is faster, but learns fewer distinctions.</source>
        <translation>Verwenden Sie %1 Filter. Das ist schneller, lernt aber weniger Unterschiede.</translation>
    </message>
    <message>
        <source>Reduce the images to %1 pixels. Fine detail is lost.</source>
        <translation>Verkleinern Sie die Bilder auf %1 Pixel. Feine Details gehen verloren.</translation>
    </message>
    <message>
        <source>Use batches of %1, with a learning rate to match. The steps get noisier.</source>
        <translation>Verwenden Sie Batches zu je %1, mit passender Lernrate. Die Schritte rauschen stärker.</translation>
    </message>
    <message>
        <source>Freeze the backbone. It is faster, but its features no longer adapt to your images.</source>
        <translation>Frieren Sie das Backbone ein. Das ist schneller, aber seine Merkmale passen sich Ihren Bildern nicht mehr an.</translation>
    </message>
    <message>
        <source>Use group norm. Short runs usually score a little lower.</source>
        <translation>Verwenden Sie Group-Norm. Kurze Läufe schneiden meist etwas schlechter ab.</translation>
    </message>
    <message>
        <source>Use SGD, which keeps half as much state. It often needs more epochs.</source>
        <translation>Verwenden Sie SGD, das halb so viel Zustand speichert. Es braucht oft mehr Epochen.</translation>
    </message>
    <message>
        <source>this build&apos;s LibTorch has no CUDA. Run ./run build on this machine to get one that has.</source>
        <translation>Das LibTorch dieses Builds hat kein CUDA. Führen Sie auf diesem Rechner ./run build aus, um eines mit CUDA zu erhalten.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver is missing or shows no GPU. Check that nvidia-smi or tegrastats works.</source>
        <translation>NVIDIAs Treiber fehlt oder zeigt keine GPU. Prüfen Sie, ob nvidia-smi oder tegrastats funktioniert.</translation>
    </message>
    <message>
        <source>the last one here is cuda:%1.</source>
        <translation>Die letzte GPU hier ist cuda:%1.</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU: %1</translation>
    </message>
    <message>
        <source>cuda:%1 cannot be used: %2</source>
        <translation>cuda:%1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>Using the CPU although this machine has an NVIDIA GPU: %1</source>
        <translation>Die CPU wird verwendet, obwohl dieser Rechner eine NVIDIA-GPU hat: %1</translation>
    </message>
    <message>
        <source>Graphics card, %1 GB</source>
        <translation>Grafikkarte, %1 GB</translation>
    </message>
    <message>
        <source>Any Jetson, by the memory limit</source>
        <translation>Jeder Jetson, nach Speicherlimit</translation>
    </message>
    <message>
        <source>Any card, by the GPU memory limit</source>
        <translation>Jede Karte, nach GPU-Speicherlimit</translation>
    </message>
    <message>
        <source>Say how much of that Jetson&apos;s memory is free, as in memory=6GiB.</source>
        <translation>Geben Sie an, wie viel Speicher auf diesem Jetson frei ist, etwa memory=6GiB.</translation>
    </message>
    <message>
        <source>Say how much of that card&apos;s memory is free, as in gpu_memory=6GiB.</source>
        <translation>Geben Sie an, wie viel Speicher auf dieser Karte frei ist, etwa gpu_memory=6GiB.</translation>
    </message>
    <message>
        <source>There is no machine “%1”. Did you mean “%2”? The choices are: %3.</source>
        <translation>Den Rechner „%1“ gibt es nicht. Meinten Sie „%2“? Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>Labelled ↓, predicted →</source>
        <translation>Gelabelt ↓, vorhergesagt →</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>Präzision gegen Recall</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>The labels are on the left, and the predictions on the right.</source>
        <translation>Links stehen die Labels, rechts die Vorhersagen.</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>Die schlechtesten Bilder</translation>
    </message>
    <message>
        <source>The best samples</source>
        <translation>Die besten Bilder</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>Speicher (MiB)</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Planned peak</source>
        <translation>Geplante Spitze</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Machine and memory</source>
        <translation>Rechner und Speicher</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert auf</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>Trainingsdauer</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>Measured peak</source>
        <translation>Gemessene Spitze</translation>
    </message>
    <message>
        <source>Evaluated on</source>
        <translation>Ausgewertet auf</translation>
    </message>
    <message>
        <source>Memory while evaluating</source>
        <translation>Speicher beim Auswerten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1, right (%2%)</source>
        <translation>%1, richtig (%2 %)</translation>
    </message>
    <message>
        <source>%1, taken for %2 (%3%)</source>
        <translation>%1, für %2 gehalten (%3 %)</translation>
    </message>
    <message>
        <source>Mean error %1 px</source>
        <translation>Mittlerer Fehler %1 px</translation>
    </message>
    <message>
        <source>%1 right, %2 missed, %3 false</source>
        <translation>%1 richtig, %2 übersehen, %3 falsch</translation>
    </message>
    <message>
        <source>There is no place for temporary files: %1</source>
        <translation>Es gibt keinen Ort für temporäre Dateien: %1</translation>
    </message>
    <message>
        <source>%1 cannot change when a run is resumed. Start a new run, with weights=RUN to keep what it has learned.</source>
        <translation>%1 kann beim Fortsetzen eines Laufs nicht geändert werden. Starten Sie einen neuen Lauf, mit weights=RUN, um das Gelernte zu behalten.</translation>
    </message>
    <message>
        <source>%1 cannot change while a run trains. Pause it first.</source>
        <translation>%1 kann nicht geändert werden, während ein Lauf trainiert. Pausieren Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>A run keeps its validation images, so val can only give their new place. To score on others, use “headroom evaluate”.</source>
        <translation>Ein Lauf behält seine Validierungsbilder, daher kann val nur ihren neuen Ort angeben. Um mit anderen zu bewerten, verwenden Sie „headroom evaluate“.</translation>
    </message>
    <message>
        <source>After step %1, %2 changes from “%3” to “%4”.</source>
        <translation>Nach Schritt %1 ändert sich %2 von „%3“ zu „%4“.</translation>
    </message>
    <message>
        <source>%1. It is left out of the backup.</source>
        <translation>%1. Wird in der Sicherung ausgelassen.</translation>
    </message>
    <message>
        <source>is cut short</source>
        <translation>ist unvollständig</translation>
    </message>
    <message>
        <source>%1 does not match its checksum</source>
        <translation>%1 stimmt nicht mit der Prüfsumme überein</translation>
    </message>
    <message>
        <source>%1: holds %2 runs, and a backup holds one</source>
        <translation>%1: enthält %2 Läufe, eine Sicherung aber nur einen</translation>
    </message>
    <message>
        <source>%1: was not made by “headroom backup”, so it has no checksums. Restore it to check the run in it.</source>
        <translation>%1: wurde nicht mit „headroom backup“ erstellt und hat daher keine Prüfsummen. Stellen Sie die Sicherung wieder her, um den Lauf darin zu prüfen.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Speichermangel</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>%1: cannot be moved to the trash: %2</source>
        <translation>%1: kann nicht in den Papierkorb verschoben werden: %2</translation>
    </message>
    <message>
        <source>--checkpoint cannot be “%1”. It takes best, last or a step.</source>
        <translation>--checkpoint kann nicht „%1“ sein. Erwartet wird best, last oder ein Schritt.</translation>
    </message>
    <message>
        <source>%1: belongs to another step</source>
        <translation>%1: gehört zu einem anderen Schritt</translation>
    </message>
    <message>
        <source>%1: holds no checkpoint yet</source>
        <translation>%1: enthält noch keinen Checkpoint</translation>
    </message>
    <message>
        <source>%1: has no checkpoint of step %2, only of: %3</source>
        <translation>%1: hat keinen Checkpoint von Schritt %2, nur von: %3</translation>
    </message>
    <message>
        <source>%1. Using the checkpoint of step %2 instead.</source>
        <translation>%1. Stattdessen wird der Checkpoint von Schritt %2 verwendet.</translation>
    </message>
    <message>
        <source>The machine was short of memory and has restarted since, so it probably hung.</source>
        <translation>Der Speicher war knapp, und der Rechner wurde seither neu gestartet; vermutlich hat er sich aufgehängt.</translation>
    </message>
    <message>
        <source>The machine has restarted since, so probably the power failed or it was switched off.</source>
        <translation>Der Rechner wurde seither neu gestartet; vermutlich fiel der Strom aus, oder er wurde ausgeschaltet.</translation>
    </message>
    <message>
        <source>Probably the kernel killed it for lack of memory.</source>
        <translation>Vermutlich hat der Kernel ihn wegen Speichermangels beendet.</translation>
    </message>
    <message>
        <source>Memory was short, so probably a memory watchdog killed it.</source>
        <translation>Der Speicher war knapp; vermutlich hat ein Speicherwächter den Lauf beendet.</translation>
    </message>
    <message>
        <source>Memory was not short, so probably it was killed by hand or crashed.</source>
        <translation>Der Speicher war nicht knapp; vermutlich wurde der Lauf von Hand beendet oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>The run %1 was killed.</source>
        <translation>Der Lauf %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>At step %1 it held %2 of its %3, and %4 were free.</source>
        <translation>Bei Schritt %1 belegte er %2 von seinen %3, und %4 waren frei.</translation>
    </message>
    <message>
        <source>its labels have been edited</source>
        <translation>die Labels wurden bearbeitet</translation>
    </message>
    <message>
        <source>has been moved to %1</source>
        <translation>wurde nach %1 verschoben</translation>
    </message>
    <message>
        <source>is missing, has lost its labels, or can no longer be read</source>
        <translation>fehlt, hat keine Labels mehr oder kann nicht mehr gelesen werden</translation>
    </message>
    <message>
        <source>The data has changed since the run began.</source>
        <translation>Die Daten haben sich seit Beginn des Laufs geändert.</translation>
    </message>
    <message>
        <source>%1: the run&apos;s images are no longer here. Give their new place with %2=FOLDER.</source>
        <translation>%1: die Bilder des Laufs sind nicht mehr hier. Geben Sie ihren neuen Ort mit %2=FOLDER an.</translation>
    </message>
    <message>
        <source>%1: has none of the run&apos;s training images. Give their place with data=FOLDER.</source>
        <translation>%1: enthält keines der Trainingsbilder des Laufs. Geben Sie ihren Ort mit data=FOLDER an.</translation>
    </message>
    <message>
        <source>%1: does not match its checksum. It is restored from %2.</source>
        <translation>%1: stimmt nicht mit der Prüfsumme überein und wird aus %2 wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1: does not match its checksum, and nor does its spare. Lines up to step %2 may be missing or wrong. Training is not affected.</source>
        <translation>%1: stimmt nicht mit der Prüfsumme überein, die Ersatzkopie auch nicht. Zeilen bis Schritt %2 können fehlen oder falsch sein. Das Training ist nicht betroffen.</translation>
    </message>
    <message>
        <source>The backup in %1 is behind. Resuming the run brings it up to date.</source>
        <translation>Die Sicherung in %1 ist im Rückstand. Das Fortsetzen des Laufs aktualisiert sie.</translation>
    </message>
    <message>
        <source>%1: lies in its own backup folder, so it has no second copy. Name another with backup_to.</source>
        <translation>%1: liegt im eigenen Sicherungsordner und hat daher keine zweite Kopie. Geben Sie mit backup_to einen anderen an.</translation>
    </message>
    <message>
        <source>The backup in %1 has caught up.</source>
        <translation>Die Sicherung in %1 ist wieder aktuell.</translation>
    </message>
    <message>
        <source>%1. Training goes on, and the backup will catch up when it can.</source>
        <translation>%1. Das Training geht weiter, und die Sicherung holt auf, sobald sie kann.</translation>
    </message>
    <message>
        <source>%1: the backup folder is not there, so its disk may be unplugged</source>
        <translation>%1: der Sicherungsordner fehlt; vielleicht ist seine Platte nicht angeschlossen</translation>
    </message>
    <message>
        <source>The backup was ahead of the run, at step %1. It is kept as %2.</source>
        <translation>Die Sicherung war dem Lauf voraus, bei Schritt %1. Sie bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>%1: has just been replaced by a later checkpoint</source>
        <translation>%1: wurde soeben durch einen späteren Checkpoint ersetzt</translation>
    </message>
    <message>
        <source>Branched from step %1 of %2.</source>
        <translation>Abgezweigt bei Schritt %1 von %2.</translation>
    </message>
    <message>
        <source>%1: has format version %2, which takes a newer Headroom</source>
        <translation>%1: hat die Formatversion %2, die ein neueres Headroom erfordert</translation>
    </message>
    <message>
        <source>%1: differs from the run&apos;s own record in: %2.</source>
        <translation>%1: weicht von der eigenen Aufzeichnung des Laufs ab in: %2.</translation>
    </message>
    <message>
        <source>%1: is one checkpoint of a run. Name the run&apos;s folder, and the step with --checkpoint.</source>
        <translation>%1: ist ein einzelner Checkpoint eines Laufs. Geben Sie den Ordner des Laufs an und den Schritt mit --checkpoint.</translation>
    </message>
    <message>
        <source>%1: is not a run, since it has no run.json</source>
        <translation>%1: ist kein Lauf, da run.json fehlt</translation>
    </message>
    <message>
        <source>%1. Using the copy in the checkpoint of step %2 instead.</source>
        <translation>%1. Stattdessen wird die Kopie im Checkpoint von Schritt %2 verwendet.</translation>
    </message>
    <message>
        <source>%1: is one that Headroom only reads. Name a place elsewhere.</source>
        <translation>%1: wird von Headroom nur gelesen. Geben Sie einen anderen Ort an.</translation>
    </message>
    <message>
        <source>%1: lies inside %2, which Headroom only reads. Name a place elsewhere.</source>
        <translation>%1: liegt in %2, das Headroom nur liest. Geben Sie einen anderen Ort an.</translation>
    </message>
    <message>
        <source>%1: already holds a run, which is never overwritten. Resume it, or name another folder.</source>
        <translation>%1: enthält schon einen Lauf, der nie überschrieben wird. Setzen Sie ihn fort, oder geben Sie einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>%1: exists and is not an empty folder. Name a new one.</source>
        <translation>%1: existiert und ist kein leerer Ordner. Geben Sie einen neuen an.</translation>
    </message>
    <message>
        <source>%1: is being trained by another process</source>
        <translation>%1: wird gerade von einem anderen Prozess trainiert</translation>
    </message>
    <message>
        <source>holds the path “%1”, which would lead out of the target folder</source>
        <translation>enthält den Pfad „%1“, der aus dem Zielordner hinausführen würde</translation>
    </message>
    <message>
        <source>holds “%1”, which is a link or a device. A backup has only plain files</source>
        <translation>enthält „%1“, einen Link oder ein Gerät. Eine Sicherung enthält nur gewöhnliche Dateien</translation>
    </message>
    <message>
        <source>is damaged, or is not a tar archive: %1</source>
        <translation>ist beschädigt oder kein tar-Archiv: %1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>%1: no training image has a box, so there is nothing to learn</source>
        <translation>%1: kein Trainingsbild hat eine Box, also gibt es nichts zu lernen</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>mAP</source>
        <translation>mAP</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Pixel accuracy</source>
        <translation>Pixelgenauigkeit</translation>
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
        <translation>Mittl. Fehler (px)</translation>
    </message>
    <message>
        <source>Median error (px)</source>
        <translation>Medianfehler (px)</translation>
    </message>
    <message>
        <source>RMS error (px)</source>
        <translation>RMS-Fehler (px)</translation>
    </message>
    <message>
        <source>Mean (px)</source>
        <translation>Mittel (px)</translation>
    </message>
    <message>
        <source>Median (px)</source>
        <translation>Median (px)</translation>
    </message>
    <message>
        <source>%1: has weights for the backbone %2, not %3. Try backbone=auto, or weights=auto.</source>
        <translation>%1: enthält Gewichte für das Backbone %2, nicht für %3. Versuchen Sie backbone=auto oder weights=auto.</translation>
    </message>
    <message>
        <source>freeze=on would keep random weights. Name trained ones with weights=RUN.</source>
        <translation>freeze=on würde zufällige Gewichte beibehalten. Geben Sie trainierte mit weights=RUN an.</translation>
    </message>
    <message>
        <source>frozen_stages=%1 would keep random weights. Try frozen_stages=auto.</source>
        <translation>frozen_stages=%1 würde zufällige Gewichte beibehalten. Versuchen Sie frozen_stages=auto.</translation>
    </message>
    <message>
        <source>The model %1 is for the task “%2”, but %3 is labelled for “%4”. Try model=%5.</source>
        <translation>Das Modell %1 ist für die Aufgabe „%2“, aber %3 ist für „%4“ gelabelt. Versuchen Sie model=%5.</translation>
    </message>
    <message>
        <source>%1: has only one class, so there is nothing to tell apart</source>
        <translation>%1: hat nur eine Klasse, also gibt es nichts zu unterscheiden</translation>
    </message>
    <message>
        <source>Tiles need labels that have a place in the image. Set tile=0 to classify.</source>
        <translation>Kacheln brauchen Labels mit einer Position im Bild. Setzen Sie zum Klassifizieren tile=0.</translation>
    </message>
    <message>
        <source>Keypoint</source>
        <translation>Keypoint</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>norm_group=%1 does not divide batch=%2. Try norm_group=auto.</source>
        <translation>norm_group=%1 ist kein Teiler von batch=%2. Versuchen Sie norm_group=auto.</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>%1 cannot compute: %2</source>
        <translation>%1 kann nicht rechnen: %2</translation>
    </message>
    <message>
        <source>Set weights=none to start from random weights, which takes more images and steps, or name a local file with weights=FILE.</source>
        <translation>Setzen Sie weights=none, um mit zufälligen Gewichten zu beginnen, was mehr Bilder und Schritte braucht, oder geben Sie mit weights=FILE eine lokale Datei an.</translation>
    </message>
    <message>
        <source>The anchors follow the resolution: anchor_scales=%1.</source>
        <translation>Die Anker folgen der Auflösung: anchor_scales=%1.</translation>
    </message>
    <message>
        <source>%1: is a file, and backup_to takes a folder</source>
        <translation>%1: ist eine Datei, backup_to erwartet aber einen Ordner</translation>
    </message>
    <message>
        <source>Part of this run has been swapped out, which slows it down. Close other programs, or lower the memory limit.</source>
        <translation>Ein Teil dieses Laufs wurde ausgelagert, was ihn verlangsamt. Schließen Sie andere Programme, oder senken Sie das Speicherlimit.</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>The run computed on %1, and goes on with %2. It learns the same, but not to the last bit.</source>
        <translation>Der Lauf rechnete auf %1 und macht auf %2 weiter. Er lernt dasselbe, aber nicht bitgenau.</translation>
    </message>
    <message>
        <source>%1. No whole checkpoint is left. Restore a backup, or begin again with --checkpoint 0.</source>
        <translation>%1. Kein intakter Checkpoint ist übrig. Stellen Sie eine Sicherung wieder her, oder beginnen Sie mit --checkpoint 0 von vorn.</translation>
    </message>
    <message>
        <source>No step is left to train, so %1 stays as it is.</source>
        <translation>Es ist kein Schritt mehr zu trainieren, daher bleibt %1 unverändert.</translation>
    </message>
    <message>
        <source>%1: is pinned, so the run cannot go back before it. Branch with --out, or unpin it.</source>
        <translation>%1: ist angeheftet, daher kann der Lauf nicht weiter zurückgehen. Zweigen Sie mit --out ab, oder lösen Sie den Checkpoint.</translation>
    </message>
    <message>
        <source>The checkpoints after step %1 are now in checkpoints/superseded.</source>
        <translation>Die Checkpoints nach Schritt %1 liegen jetzt in checkpoints/superseded.</translation>
    </message>
    <message>
        <source>Earlier scores no longer count. The best checkpoint so far, of step %1, is pinned.</source>
        <translation>Frühere Scores zählen nicht mehr. Der bisher beste Checkpoint, von Schritt %1, ist angeheftet.</translation>
    </message>
    <message>
        <source>The run goes on with the data as it is now.</source>
        <translation>Der Lauf wird mit dem jetzigen Stand der Daten fortgesetzt.</translation>
    </message>
    <message>
        <source>The run keeps computing %1, so that its results stay the same to the last bit. micro_batch=auto plans anew.</source>
        <translation>Der Lauf rechnet weiter wie bisher (%1), damit seine Ergebnisse bitgenau gleich bleiben. micro_batch=auto plant neu.</translation>
    </message>
    <message>
        <source>%1 The run goes by its own record, and the file is kept as %2. To change a setting, resume with key=value.</source>
        <translation>%1 Der Lauf richtet sich nach seiner eigenen Aufzeichnung, und die Datei bleibt als %2 erhalten. Um eine Einstellung zu ändern, setzen Sie ihn mit key=value fort.</translation>
    </message>
    <message>
        <source>%1: has no room for a checkpoint of %2</source>
        <translation>%1: hat keinen Platz für einen Checkpoint von %2</translation>
    </message>
    <message>
        <source>%1. The disk is full, so the run is paused, and step %2 is saved. Free some space, then resume it.</source>
        <translation>%1. Die Platte ist voll, daher ist der Lauf pausiert, und Schritt %2 ist gespeichert. Schaffen Sie Platz, und setzen Sie ihn dann fort.</translation>
    </message>
    <message>
        <source>Ended after step %1.</source>
        <translation>Beendet nach Schritt %1.</translation>
    </message>
    <message>
        <source>Training on %1 from step %2, with %3.</source>
        <translation>Training auf %1 ab Schritt %2 (%3).</translation>
    </message>
    <message>
        <source>There are too few images to hold any back, so the scores are on the training images.</source>
        <translation>Es gibt zu wenige Bilder, um welche zurückzuhalten, daher gelten die Scores für die Trainingsbilder.</translation>
    </message>
    <message>
        <source>The run is slow because it waits for images. More loader threads, a higher memory limit for the cache, or smaller files would help.</source>
        <translation>Der Lauf ist langsam, weil er auf Bilder wartet. Mehr Lade-Threads, ein höheres Speicherlimit für den Cache oder kleinere Dateien würden helfen.</translation>
    </message>
    <message>
        <source>The loss has not been finite since step %1. Try a lower learning rate.</source>
        <translation>Der Loss hat seit Schritt %1 keinen endlichen Wert mehr. Versuchen Sie eine niedrigere Lernrate.</translation>
    </message>
    <message>
        <source>The checkpoint of step %1 is good.</source>
        <translation>Der Checkpoint von Schritt %1 ist in Ordnung.</translation>
    </message>
    <message>
        <source>Half precision gave values that are not finite, so the run goes on in fp32.</source>
        <translation>Halbe Genauigkeit ergab nicht endliche Werte, daher geht der Lauf in fp32 weiter.</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set</source>
        <translation>HF_HUB_OFFLINE ist gesetzt</translation>
    </message>
    <message>
        <source>what arrived does not have the published checksum</source>
        <translation>die empfangenen Daten haben nicht die veröffentlichte Prüfsumme</translation>
    </message>
    <message>
        <source>The pretrained weights %1 are not on this machine, and cannot be downloaded: %2.</source>
        <translation>Die vortrainierten Gewichte %1 sind nicht auf diesem Rechner und können nicht heruntergeladen werden: %2.</translation>
    </message>
    <message>
        <source>%1 publishes no checksum for them</source>
        <translation>%1 veröffentlicht keine Prüfsumme dafür</translation>
    </message>
    <message>
        <source>%1 has no such model with a %2, or does not give it out (HTTP %3)</source>
        <translation>%1 hat kein solches Modell mit einer Datei %2 oder gibt es nicht heraus (HTTP %3)</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 antwortet nicht</translation>
    </message>
    <message>
        <source>has no tensor “%1” of the shape that the model needs</source>
        <translation>hat keinen Tensor „%1“ in der Form, die das Modell braucht</translation>
    </message>
    <message>
        <source>%1: is damaged, or is not a safetensors file</source>
        <translation>%1: ist beschädigt oder keine safetensors-Datei</translation>
    </message>
    <message>
        <source>Its classes were “%1”, so the last layer keeps %2 of its %3 outputs, by name, and learns the rest anew.</source>
        <translation>Die Klassen waren „%1“, daher behält die letzte Schicht anhand der Namen %2 ihrer %3 Ausgaben und lernt den Rest neu.</translation>
    </message>
    <message>
        <source>%1: has “%2”, so it is not the backbone %3</source>
        <translation>%1: enthält „%2“ und ist daher nicht das Backbone %3</translation>
    </message>
    <message>
        <source>%1: has no matching “%2”, so it is not the backbone %3</source>
        <translation>%1: enthält kein passendes „%2“ und ist daher nicht das Backbone %3</translation>
    </message>
    <message>
        <source>%1: has no matching “%2”, so freezing would keep it random</source>
        <translation>%1: enthält kein passendes „%2“, das beim Einfrieren daher zufällig bliebe</translation>
    </message>
    <message>
        <source>%1: has no tensor that matches this model in name and shape</source>
        <translation>%1: hat keinen Tensor, der in Name und Form zu diesem Modell passt</translation>
    </message>
    <message>
        <source>Starting with %1 of %2 tensors from %3.</source>
        <translation>Start mit %1 von %2 Tensoren aus %3.</translation>
    </message>
    <message>
        <source>Training</source>
        <comment>what a run is doing</comment>
        <translation>Trainiert</translation>
    </message>
    <message>
        <source>This is an estimate. On the machine itself, CUDA is started and measured first.</source>
        <translation>Dies ist eine Schätzung. Auf dem Rechner selbst wird CUDA zuerst gestartet und gemessen.</translation>
    </message>
    <message>
        <source>Nothing is lost: going on with a plan that has more room.</source>
        <translation>Nichts ist verloren: Es geht mit einem Plan weiter, der mehr Platz lässt.</translation>
    </message>
    <message>
        <source>An allocation failed although the plan, of %1, is within the limit of %2, and no leaner plan is left. Close other programs, or raise %3.</source>
        <translation>Eine Speicheranforderung schlug fehl, obwohl der Plan mit %1 im Limit von %2 liegt, und einen sparsameren gibt es nicht. Schließen Sie andere Programme oder erhöhen Sie %3.</translation>
    </message>
    <message>
        <source>Predicting needs %1 of GPU memory, and the limit is %2. Raise gpu_memory, close other programs or use device=cpu.</source>
        <translation>Das Vorhersagen braucht %1 GPU-Speicher, das Limit liegt bei %2. Erhöhen Sie gpu_memory, schließen Sie andere Programme oder nutzen Sie device=cpu.</translation>
    </message>
    <message>
        <source>Predicting needs %1 of memory, and the limit is %2. Raise memory or close other programs.</source>
        <translation>Das Vorhersagen braucht %1 Speicher, das Limit liegt bei %2. Erhöhen Sie memory oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>%1 runs out while %2, and no leaner plan is left: an allocation failed although the plan, of %3, is within the limit of %4.</source>
        <translation>%1 reicht beim %2 nicht aus, und einen sparsameren Plan gibt es nicht: Eine Speicheranforderung schlug fehl, obwohl der Plan mit %3 im Limit von %4 liegt.</translation>
    </message>
    <message>
        <source>%1 runs out while %2: the run needs %3 and a margin of %4, and may use %5.</source>
        <translation>%1 reicht beim %2 nicht aus: Der Lauf braucht %3 und eine Reserve von %4 und darf %5 nutzen.</translation>
    </message>
    <message>
        <source>The largest parts are %1.</source>
        <translation>Die größten Posten sind %1.</translation>
    </message>
    <message>
        <source>Memory ran out while %1.</source>
        <translation>Beim %1 ging der Speicher aus.</translation>
    </message>
    <message>
        <source>cuDNN failed while %1, perhaps for lack of memory.</source>
        <translation>Beim %1 schlug cuDNN fehl, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
        <source>cuDNN fails even with the plan that takes least memory, so its installation may be broken or may not suit this GPU. ./run gpu-check tests it, and device=cpu goes on without it. The error is: %1</source>
        <translation>cuDNN schlägt selbst mit dem sparsamsten Plan fehl. Seine Installation ist daher vielleicht defekt oder passt nicht zu dieser GPU. ./run gpu-check prüft sie, und mit device=cpu geht es ohne cuDNN weiter. Der Fehler lautet: %1</translation>
    </message>
    <message>
        <source>Nothing is lost: going on with %1.</source>
        <translation>Nichts ist verloren: Es geht weiter (%1).</translation>
    </message>
    <message>
        <source>--limit takes a size, such as 500MiB or 10GiB.</source>
        <translation>--limit erwartet eine Größe, etwa 500MiB oder 10GiB.</translation>
    </message>
    <message>
        <source>The limit is %1.</source>
        <translation>Die Grenze ist %1.</translation>
    </message>
    <message>
        <source>Shows, clears or limits the cached frames of labelled videos.</source>
        <translation>Zeigt, leert oder begrenzt den Zwischenspeicher für Einzelbilder gelabelter Videos.</translation>
    </message>
    <message>
        <source>Channels: %1</source>
        <translation>Kanäle: %1</translation>
    </message>
    <message>
        <source>%1: is not text in UTF-8; save it as UTF-8</source>
        <translation>%1: ist kein Text in UTF-8; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>%1: cannot be read as text; save it as UTF-8, or name its encoding, as in encoding=cp1252, encoding=gbk or encoding=utf-16le</source>
        <translation>%1: ist nicht als Text lesbar; speichern Sie die Datei als UTF-8 oder nennen Sie ihre Kodierung, etwa encoding=cp1252, encoding=gbk oder encoding=utf-16le</translation>
    </message>
    <message>
        <source>%1: is not text in %2, which encoding= names for all label files. Name the right encoding, or save them all as UTF-8 and set encoding=none</source>
        <translation>%1: ist kein Text in %2, was encoding= für alle Labeldateien vorgibt. Nennen Sie die richtige Kodierung, oder speichern Sie alle als UTF-8 und setzen Sie encoding=none</translation>
    </message>
    <message>
        <source>%1: reading its labels takes at least %2 of memory, and the limit is %3. Raise memory=, or use a part of the dataset.</source>
        <translation>%1: Das Lesen der Labels braucht mindestens %2 Speicher, und die Grenze ist %3. Erhöhen Sie memory=, oder verwenden Sie einen Teil des Datensatzes.</translation>
    </message>
    <message>
        <source>%1: reading its labels takes %2 of memory, and %3 are free. Close other programs, or use a part of the dataset.</source>
        <translation>%1: Das Lesen der Labels braucht %2 Speicher, und %3 sind frei. Schließen Sie andere Programme, oder verwenden Sie einen Teil des Datensatzes.</translation>
    </message>
    <message>
        <source>numbers of channels, such as 0,2</source>
        <translation>Nummern von Kanälen, etwa 0,2</translation>
    </message>
    <message>
        <source>To say how it is meant, set:</source>
        <translation>Legen Sie fest, wie es gemeint ist:</translation>
    </message>
    <message>
        <source>%1: reading it needs %2 of memory, and the limit is %3. Raise memory, close other programs, or cut the image into smaller ones.</source>
        <translation>%1: Das Lesen braucht %2 Speicher, und die Grenze ist %3. Erhöhen Sie memory, schließen Sie andere Programme, oder zerteilen Sie das Bild.</translation>
    </message>
    <message>
        <source>%1: stands for one channel, but has %2. Save it as a grey image</source>
        <translation>%1: steht für einen Kanal, hat aber %2. Speichern Sie es als Graustufenbild</translation>
    </message>
    <message>
        <source>%1: its labelled frames need about %2 in %3, which that disk cannot spare. Free some space, or point XDG_CACHE_HOME at another disk.</source>
        <translation>%1: Die gelabelten Einzelbilder brauchen etwa %2 in %3, und so viel kann der Datenträger nicht entbehren. Schaffen Sie Platz, oder legen Sie XDG_CACHE_HOME auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>Cached video frames take %1 in %2. Open datasets use %3 of that, which stays until they are closed.</source>
        <translation>Zwischengespeicherte Einzelbilder belegen %1 in %2. Davon nutzen geöffnete Datensätze %3, was bis zu deren Schließen erhalten bleibt.</translation>
    </message>
    <message>
        <source>A frame of the video</source>
        <translation>Ein Einzelbild des Videos</translation>
    </message>
    <message>
        <source>%1: is a JPEG 2000 file of %2 channels, and the limit for those is 4. Save it as TIFF</source>
        <translation>%1: ist eine JPEG-2000-Datei mit %2 Kanälen, und die Grenze dafür ist 4. Speichern Sie sie als TIFF</translation>
    </message>
    <message>
        <source>%1: has %2 channels or pages, and the limit for one image is %3. Save those that matter as a file of their own</source>
        <translation>%1: hat %2 Kanäle oder Seiten, und die Grenze für ein Bild ist %3. Speichern Sie die wichtigen als eigene Datei</translation>
    </message>
    <message>
        <source>Its EXIF tag turns it, and the labels of such images (%1) do not tell whether their tool heeded that.</source>
        <translation>Sein EXIF-Tag dreht es, und die Labels solcher Bilder (%1) verraten nicht, ob ihr Werkzeug das beachtet hat.</translation>
    </message>
    <message>
        <source>The labels match the images as a photo viewer shows them</source>
        <translation>Die Labels passen zu den Bildern, wie ein Bildbetrachter sie zeigt</translation>
    </message>
    <message>
        <source>The labels match the pixels as they are stored</source>
        <translation>Die Labels passen zu den Pixeln, wie sie gespeichert sind</translation>
    </message>
    <message>
        <source>is in an image format that Headroom does not decode, and is left out. Save it as JPEG or PNG</source>
        <translation>hat ein Bildformat, das Headroom nicht dekodiert, und wird ausgelassen. Speichern Sie es als JPEG oder PNG</translation>
    </message>
    <message>
        <source>%1: has a name that is not in UTF-8, so it cannot be opened. Rename it, or convert all such names, as with: convmv -f cp1252 -t utf8 -r --notest FOLDER</source>
        <translation>%1: hat einen Namen, der nicht in UTF-8 ist, und lässt sich daher nicht öffnen. Benennen Sie die Datei um, oder wandeln Sie alle solchen Namen um, etwa mit: convmv -f cp1252 -t utf8 -r --notest ORDNER</translation>
    </message>
    <message>
        <source>%1: has the value %2, but the classes of a mask must be whole numbers below %3. Round them, or number them anew</source>
        <translation>%1: enthält den Wert %2, aber die Klassen einer Maske müssen ganze Zahlen unter %3 sein. Runden Sie sie, oder nummerieren Sie sie neu</translation>
    </message>
    <message>
        <source>%1: has %2 channels or pages that differ, but a mask has one number for each pixel. Join them into one</source>
        <translation>%1: hat %2 verschiedene Kanäle oder Seiten, aber eine Maske hat eine Zahl je Pixel. Fassen Sie sie zusammen</translation>
    </message>
    <message>
        <source>The masks number their objects (%1), which are merged into one class. A model learns where objects are, but does not tell those that touch apart.</source>
        <translation>Die Masken nummerieren ihre Objekte (%1), die zu einer Klasse zusammengefasst werden. Ein Modell lernt, wo Objekte sind, trennt aber keine, die sich berühren.</translation>
    </message>
    <message>
        <source>Each value of a mask marks one region, so the values may number objects or stand for classes. A class_names.txt with a line for each value would settle that.</source>
        <translation>Jeder Wert einer Maske markiert eine Region, also können die Werte Objekte nummerieren oder für Klassen stehen. Eine class_names.txt mit einer Zeile je Wert würde das klären.</translation>
    </message>
    <message>
        <source>%1: its number of channels is %2, and that of the training images %3. Save it with the same channels as those</source>
        <translation>%1: Die Zahl seiner Kanäle ist %2, die der Trainingsbilder %3. Speichern Sie es mit denselben Kanälen wie diese</translation>
    </message>
    <message>
        <source>%1. Or exclude it, or choose channels that all images have, as in channels=0.</source>
        <translation>%1. Oder schließen Sie es aus, oder wählen Sie Kanäle, die alle Bilder haben, etwa channels=0.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Each channel is scaled by its own range from black to white: %1.</source>
        <translation>Jeder Kanal wird mit seinem eigenen Bereich von Schwarz bis Weiß skaliert: %1.</translation>
    </message>
    <message>
        <source>The alpha channel holds measurements rather than transparency, so it is learned as channel %1. The setting channels can leave it out.</source>
        <translation>Der Alphakanal enthält Messwerte statt Transparenz und wird daher als Kanal %1 gelernt. Die Einstellung channels kann ihn auslassen.</translation>
    </message>
    <message>
        <source>Each TIFF stack has one set of labels, so its pages are learned as %1 channels of one image. The setting channels chooses among them.</source>
        <translation>Jeder TIFF-Stapel hat einen Satz Labels, daher werden seine Seiten als %1 Kanäle eines Bildes gelernt. Die Einstellung channels wählt daraus.</translation>
    </message>
    <message>
        <source>%1: the dataset&apos;s health report lists %2 more.</source>
        <translation>%1: Die Befunde des Datensatzes nennen %2 weitere.</translation>
    </message>
    <message>
        <source>has another bit depth than the training images, which go from %1 to %2. Its values, and those of images like it, are scaled by %3 to match</source>
        <translation>hat eine andere Bittiefe als die Trainingsbilder, die von %1 bis %2 reichen. Seine Werte und die ähnlicher Bilder werden passend mit %3 skaliert</translation>
    </message>
    <message>
        <source>has another bit depth than the training images. Its black and white, and those of images like it, are taken to be theirs</source>
        <translation>hat eine andere Bittiefe als die Trainingsbilder. Sein Schwarz und Weiß und die ähnlicher Bilder gelten als deren Schwarz und Weiß</translation>
    </message>
    <message>
        <source>%1: its values go from %2 to %3, and those of the training images from %4 to %5. Save it in the same units as those, or train on images like it</source>
        <translation>%1: Seine Werte reichen von %2 bis %3, die der Trainingsbilder von %4 bis %5. Speichern Sie es in denselben Einheiten wie diese, oder trainieren Sie mit ähnlichen Bildern</translation>
    </message>
    <message>
        <source>%1: has another bit depth than the training images, and another brightness. Save its frames as images like those, or train on its frames.</source>
        <translation>%1: hat eine andere Bittiefe und Helligkeit als die Trainingsbilder. Speichern Sie seine Einzelbilder wie diese, oder trainieren Sie mit seinen Einzelbildern.</translation>
    </message>
    <message>
        <source>Cityscapes withholds the labels of its test images, so those are left out (%1).</source>
        <translation>Cityscapes hält die Labels seiner Testbilder zurück, daher werden diese ausgelassen (%1).</translation>
    </message>
    <message>
        <source>Its classes are Cityscapes&apos; label ids: %1.</source>
        <translation>Seine Klassen sind die Label-IDs von Cityscapes: %1.</translation>
    </message>
    <message>
        <source>The column “%1”</source>
        <translation>Die Spalte „%1“</translation>
    </message>
    <message>
        <source>Several columns of %1 could hold the classes.</source>
        <translation>Mehrere Spalten von %1 könnten die Klassen enthalten.</translation>
    </message>
    <message>
        <source>No labelled images were found, and one folder (%1) makes no classes. Name the folder that holds a folder for each class, or both images and labels.</source>
        <translation>Es wurden keine gelabelten Bilder gefunden, und ein Ordner (%1) ergibt keine Klassen. Nennen Sie den Ordner, der einen Ordner je Klasse enthält, oder sowohl Bilder als auch Labels.</translation>
    </message>
    <message>
        <source>No labelled images were found, and the names of its folders (%1) do not look like classes. Name the folder that holds both images and labels.</source>
        <translation>Es wurden keine gelabelten Bilder gefunden, und die Namen der Ordner (%1) sehen nicht nach Klassen aus. Nennen Sie den Ordner, der sowohl Bilder als auch Labels enthält.</translation>
    </message>
    <message>
        <source>Files such as %1 look like the masks of images such as %2.</source>
        <translation>Dateien wie %1 sehen aus wie die Masken von Bildern wie %2.</translation>
    </message>
    <message>
        <source>Images with masks</source>
        <translation>Bilder mit Masken</translation>
    </message>
    <message>
        <source>Its folders hold further folders, and either could be the classes.</source>
        <translation>Seine Ordner enthalten weitere Ordner, und beide könnten die Klassen sein.</translation>
    </message>
    <message>
        <source>Its folders are taken as classes. To learn a column of %1 instead, name it with labels=.</source>
        <translation>Seine Ordner gelten als Klassen. Um stattdessen eine Spalte von %1 zu lernen, nennen Sie sie mit labels=.</translation>
    </message>
    <message>
        <source>Folders as classes (%1): %2</source>
        <translation>Ordner als Klassen (%1): %2</translation>
    </message>
    <message>
        <source>Its label files and its folders sort the images differently. For example, %1 has the label “%2”.</source>
        <translation>Seine Labeldateien und seine Ordner teilen die Bilder verschieden ein. Zum Beispiel hat %1 das Label „%2“.</translation>
    </message>
    <message>
        <source>Classes from the label files (%1): %2</source>
        <translation>Klassen aus den Labeldateien (%1): %2</translation>
    </message>
    <message>
        <source>Files such as %1 seem to hold its labels, in a form that Headroom does not read. Export them as COCO, Pascal VOC or masks.</source>
        <translation>Dateien wie %1 scheinen die Labels zu enthalten, in einer Form, die Headroom nicht liest. Exportieren Sie sie als COCO, Pascal VOC oder Masken.</translation>
    </message>
    <message>
        <source>The folder “%1” seems to hold masks, but their names do not pair up with the images. Each image needs one mask of the same name. Of several kinds of masks, choose one with labels= and a part of its path.</source>
        <translation>Der Ordner „%1“ scheint Masken zu enthalten, aber ihre Namen passen nicht zu den Bildern. Jedes Bild braucht eine gleichnamige Maske. Wählen Sie unter mehreren Arten von Masken eine mit labels= und einem Teil ihres Pfads.</translation>
    </message>
    <message>
        <source>The folder “%1” lies among the class folders, but is not named like a class. If it is none, move it out of the dataset.</source>
        <translation>Der Ordner „%1“ liegt zwischen den Klassenordnern, heißt aber nicht wie eine Klasse. Falls er keine ist, verschieben Sie ihn aus dem Datensatz.</translation>
    </message>
    <message>
        <source>Most of its images (%1) lie in no class folder, and would be left out.</source>
        <translation>Die meisten Bilder (%1) liegen in keinem Klassenordner und würden ausgelassen.</translation>
    </message>
    <message>
        <source>%1: has rotated boxes of five numbers, whose angle each tool means differently. Export them with their corners as a segmentation</source>
        <translation>%1: hat gedrehte Boxen aus fünf Zahlen, deren Winkel jedes Werkzeug anders meint. Exportieren Sie sie mit ihren Ecken als Segmentierung</translation>
    </message>
    <message>
        <source>column %1 has no body part</source>
        <translation>Spalte %1 hat kein Körperteil</translation>
    </message>
    <message>
        <source>“%1” lacks its column x or y, so it counts as unlabelled</source>
        <translation>„%1“ fehlt die Spalte x oder y, daher gilt es als ungelabelt</translation>
    </message>
    <message>
        <source>%1: has no labels in the format “%2”. Name another, or set format=auto.</source>
        <translation>%1: hat keine Labels im Format „%2“. Nennen Sie ein anderes, oder setzen Sie format=auto.</translation>
    </message>
    <message>
        <source>%1: has no labels for the task “%3” in the format “%2”. Name another, or set format=auto.</source>
        <translation>%1: hat keine Labels für die Aufgabe „%3“ im Format „%2“. Nennen Sie ein anderes, oder setzen Sie format=auto.</translation>
    </message>
    <message>
        <source>the JSON in the column “%1” is damaged or cut short</source>
        <translation>das JSON in der Spalte „%1“ ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1: gives most images (%2 of %3) several classes, and Headroom learns one class for each image. Make a table with one class in each row, or name a column with labels=.</source>
        <translation>%1: gibt den meisten Bildern (%2 von %3) mehrere Klassen, und Headroom lernt eine Klasse je Bild. Erstellen Sie eine Tabelle mit einer Klasse je Zeile, oder nennen Sie eine Spalte mit labels=.</translation>
    </message>
    <message>
        <source>%1 has a region that is damaged, or is no rectangle, ellipse, polygon, brush or keypoint</source>
        <translation>%1 hat eine Region, die beschädigt ist oder weder Rechteck, Ellipse, Polygon, Pinsel noch Keypoint</translation>
    </message>
    <message>
        <source>%1: has a task with %2 images rather than one</source>
        <translation>%1: hat eine Aufgabe mit %2 Bildern statt einem</translation>
    </message>
    <message>
        <source>Numbered objects, merged into one class</source>
        <translation>Nummerierte Objekte, zu einer Klasse zusammengefasst</translation>
    </message>
    <message>
        <source>A class for each value (%1)</source>
        <translation>Eine Klasse je Wert (%1)</translation>
    </message>
    <message>
        <source>The masks of single objects (%1) are merged into one class. A model learns where objects are, but does not tell those that touch apart.</source>
        <translation>Die Masken einzelner Objekte (%1) werden zu einer Klasse zusammengefasst. Ein Modell lernt, wo Objekte sind, trennt aber keine, die sich berühren.</translation>
    </message>
    <message>
        <source>Masks like %1</source>
        <translation>Masken wie %1</translation>
    </message>
    <message>
        <source>It has several kinds of masks, and one kind is learned at a time.</source>
        <translation>Er hat mehrere Arten von Masken, und es wird jeweils eine gelernt.</translation>
    </message>
    <message>
        <source>%1: is an nnU-Net dataset of “%2” files. NIfTI and other volumes are not read. Save the slices as PNG or TIFF, and set file_ending to match.</source>
        <translation>%1: ist ein nnU-Net-Datensatz aus „%2“-Dateien. NIfTI und andere Volumen werden nicht gelesen. Speichern Sie die Schichten als PNG oder TIFF, und passen Sie file_ending an.</translation>
    </message>
    <message>
        <source>%1: “%2” is a region of several mask values, but each pixel can have only one class. Give each value a name of its own in labels.</source>
        <translation>%1: „%2“ ist eine Region aus mehreren Maskenwerten, aber jedes Pixel kann nur eine Klasse haben. Geben Sie jedem Wert in labels einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1: “%2” needs a mask value of its own in labels.</source>
        <translation>%1: „%2“ braucht in labels einen eigenen Maskenwert.</translation>
    </message>
    <message>
        <source>%1: needs channel_names, and labels with up to %2 classes.</source>
        <translation>%1: braucht channel_names sowie labels mit bis zu %2 Klassen.</translation>
    </message>
    <message>
        <source>%1: gives “%2” another mask value than it had in training. Number the classes as they were.</source>
        <translation>%1: gibt „%2“ einen anderen Maskenwert als im Training. Nummerieren Sie die Klassen wie zuvor.</translation>
    </message>
    <message>
        <source>is not named like CASE_0000%1, and is left out</source>
        <translation>heißt nicht wie CASE_0000%1 und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1: lacks a channel or has one too many, since dataset.json names %2</source>
        <translation>%1: hat einen Kanal zu wenig oder zu viel, denn dataset.json nennt %2</translation>
    </message>
    <message>
        <source>%1: has the value %2, which %3 does not name. Add it to the labels there.</source>
        <translation>%1: enthält den Wert %2, den %3 nicht nennt. Ergänzen Sie ihn dort in labels.</translation>
    </message>
    <message>
        <source>%1: holds several nnU-Net datasets, such as %2 and %3. Name the folder of one.</source>
        <translation>%1: enthält mehrere nnU-Net-Datensätze, etwa %2 und %3. Nennen Sie den Ordner eines davon.</translation>
    </message>
    <message>
        <source>does not have the columns of its format</source>
        <translation>hat nicht die Spalten seines Formats</translation>
    </message>
    <message>
        <source>has boxes for images that were not downloaded (%1)</source>
        <translation>hat Boxen für Bilder, die nicht heruntergeladen wurden (%1)</translation>
    </message>
    <message>
        <source>is not a table of numbers as pandas stores one. Save it as CSV instead</source>
        <translation>ist keine Zahlentabelle, wie pandas sie speichert. Speichern Sie sie stattdessen als CSV</translation>
    </message>
    <message>
        <source>%1: has no field “%2” for labels= to choose, only %3</source>
        <translation>%1: hat kein Feld „%2“, das labels= wählen könnte, nur %3</translation>
    </message>
    <message>
        <source>Its field “%1” gives the classes. To learn another (%2), name it with labels=.</source>
        <translation>Sein Feld „%1“ gibt die Klassen an. Um ein anderes zu lernen (%2), nennen Sie es mit labels=.</translation>
    </message>
    <message>
        <source>gives a region of %1 %2 classes rather than one, so that image is left out</source>
        <translation>gibt einer Region von %1 %2 Klassen statt einer, daher wird dieses Bild ausgelassen</translation>
    </message>
    <message>
        <source>lists images more than once (%1). Each gets the labels of all its entries.</source>
        <translation>führt Bilder mehrfach auf (%1). Jedes erhält die Labels all seiner Einträge.</translation>
    </message>
    <message>
        <source>repeats labels that are given elsewhere. Such images (%1) are used once, in the split that lists them first.</source>
        <translation>wiederholt Labels, die schon anderswo stehen. Solche Bilder (%1) werden einmal verwendet, in dem Teil, der sie zuerst nennt.</translation>
    </message>
    <message>
        <source>labels %1 a second time, otherwise than %2 does, so the image is left out. Remove the labels that are wrong</source>
        <translation>labelt %1 ein zweites Mal, anders als %2, daher wird das Bild ausgelassen. Entfernen Sie die falschen Labels</translation>
    </message>
    <message>
        <source>Images (%1) are labelled twice, and differently, such as %2 in %3 and in %4.</source>
        <translation>Bilder (%1) sind doppelt und verschieden gelabelt, etwa %2 in %3 und in %4.</translation>
    </message>
    <message>
        <source>%1: %2 Move the labels that are wrong out of the dataset.</source>
        <translation>%1: %2 Verschieben Sie die falschen Labels aus dem Datensatz.</translation>
    </message>
    <message>
        <source>Only the labels in %1</source>
        <translation>Nur die Labels in %1</translation>
    </message>
    <message>
        <source>It has label files that cannot be read. %1</source>
        <translation>Er hat Labeldateien, die nicht lesbar sind. %1</translation>
    </message>
    <message>
        <source>Boxes in the format “%1” (%2)</source>
        <translation>Boxen im Format „%1“ (%2)</translation>
    </message>
    <message>
        <source>Its folders look like classes, but a few images (%1) have masks.</source>
        <translation>Seine Ordner sehen nach Klassen aus, aber einige Bilder (%1) haben Masken.</translation>
    </message>
    <message>
        <source>Its folders look like classes, but its images have boxes too (%1 of %2).</source>
        <translation>Seine Ordner sehen nach Klassen aus, aber seine Bilder haben auch Boxen (%1 von %2).</translation>
    </message>
    <message>
        <source>It has boxes in several formats, and they differ.</source>
        <translation>Er hat Boxen in mehreren Formaten, und sie weichen voneinander ab.</translation>
    </message>
    <message>
        <source>its mask is not rising pairs of a start, from 1, and a length that fit the %1×%2 pixels of %3. Use the images at their original size, or save the masks as PNG files</source>
        <translation>seine Maske besteht nicht aus aufsteigenden Paaren von Anfang (ab 1) und Länge, die in die %1×%2 Pixel von %3 passen. Verwenden Sie die Bilder in Originalgröße, oder speichern Sie die Masken als PNG-Dateien</translation>
    </message>
    <message>
        <source>has a mask of %1×%2 pixels for %3, which has %4×%5. Use the images at their original size</source>
        <translation>hat eine Maske von %1×%2 Pixeln für %3, das %4×%5 hat. Verwenden Sie die Bilder in Originalgröße</translation>
    </message>
    <message>
        <source>Its masks count pixels down the columns, as Kaggle defines EncodedPixels. If they count along the rows, set format=rle-rows.</source>
        <translation>Seine Masken zählen die Pixel spaltenweise, wie Kaggle EncodedPixels definiert. Falls sie zeilenweise zählen, setzen Sie format=rle-rows.</translation>
    </message>
    <message>
        <source>a “%1” in %2 lies under a shape of another class and of the same size. A pixel has one class, so the later shape counts.</source>
        <translation>ein „%1“ in %2 liegt unter einer gleich großen Form einer anderen Klasse. Ein Pixel hat eine Klasse, daher zählt die spätere Form.</translation>
    </message>
    <message>
        <source>Rectangles (%1) are filled, like the other shapes.</source>
        <translation>Rechtecke (%1) werden wie die anderen Formen gefüllt.</translation>
    </message>
    <message>
        <source>has the same “%1” twice in %2, at (%3, %4). Both count as objects, so remove one if it is a slip.</source>
        <translation>hat dasselbe „%1“ zweimal in %2, bei (%3, %4). Beide zählen als Objekte; entfernen Sie eines, falls es ein Versehen ist.</translation>
    </message>
    <message>
        <source>%1 has the column “%2”. If its boxes are rotated, export them with four corners each, as YOLO OBB.</source>
        <translation>%1 hat die Spalte „%2“. Falls die Boxen gedreht sind, exportieren Sie sie mit je vier Ecken, als YOLO OBB.</translation>
    </message>
    <message>
        <source>The boxes are upright; pass over that number</source>
        <translation>Die Boxen sind aufrecht; diese Zahl übergehen</translation>
    </message>
    <message>
        <source>A cell such as “%1” may name one class or list several. Headroom learns one class for each image.</source>
        <translation>Eine Zelle wie „%1“ kann eine Klasse nennen oder mehrere aufzählen. Headroom lernt eine Klasse je Bild.</translation>
    </message>
    <message>
        <source>Each different cell is a class (%1)</source>
        <translation>Jeder Zelleninhalt ist eine Klasse (%1)</translation>
    </message>
    <message>
        <source>Cells list tags; leave out the images that have several</source>
        <translation>Zellen zählen Tags auf; Bilder mit mehreren auslassen</translation>
    </message>
    <message>
        <source>Export them as %1 instead.</source>
        <translation>Exportieren Sie sie stattdessen als %1.</translation>
    </message>
    <message>
        <source>Convert them to COCO, to YOLO or to a PNG mask for each image.</source>
        <translation>Wandeln Sie sie in COCO, in YOLO oder in eine PNG-Maske je Bild um.</translation>
    </message>
    <message>
        <source>Save them as a PNG or TIFF mask for each image.</source>
        <translation>Speichern Sie sie als PNG- oder TIFF-Maske je Bild.</translation>
    </message>
    <message>
        <source>Save the masks as PNG in Cellpose: from its File menu, or with --save_png.</source>
        <translation>Speichern Sie die Masken in Cellpose als PNG: über das Menü File oder mit --save_png.</translation>
    </message>
    <message>
        <source>Make the labelIds images with cityscapesScripts, and open the folder that holds both gtFine and leftImg8bit.</source>
        <translation>Erzeugen Sie die labelIds-Bilder mit cityscapesScripts, und öffnen Sie den Ordner, der gtFine und leftImg8bit enthält.</translation>
    </message>
    <message>
        <source>Save the images, and any masks, as PNG or TIFF files.</source>
        <translation>Speichern Sie die Bilder und etwaige Masken als PNG- oder TIFF-Dateien.</translation>
    </message>
    <message>
        <source>If it holds the labels, save it as CSV.</source>
        <translation>Falls die Datei die Labels enthält, speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>Open the archive itself rather than its folder, or unpack it first.</source>
        <translation>Öffnen Sie das Archiv selbst statt seines Ordners, oder entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>Unpack it, and open the folder. Of archives, only zip is opened as it is.</source>
        <translation>Entpacken Sie es, und öffnen Sie den Ordner. Von den Archiven wird nur zip direkt geöffnet.</translation>
    </message>
    <message>
        <source>%1: holds labels in the format %2, which Headroom does not read. %3</source>
        <translation>%1: enthält Labels im Format %2, das Headroom nicht liest. %3</translation>
    </message>
    <message>
        <source>%1 is in a format that Headroom does not look into (%2). %3</source>
        <translation>%1 hat ein Format, in das Headroom nicht hineinsieht (%2). %3</translation>
    </message>
    <message>
        <source>%1: has a region of %2 that lacks numbers or is of an unknown shape</source>
        <translation>%1: hat eine Region von %2, der Zahlen fehlen oder deren Form unbekannt ist</translation>
    </message>
    <message>
        <source>%1: labels a video or a group of files, and only VIA&apos;s labels of single images are read</source>
        <translation>%1: labelt ein Video oder eine Gruppe von Dateien, und von VIA werden nur Labels einzelner Bilder gelesen</translation>
    </message>
    <message>
        <source>%1: its line “# ATTRIBUTE” is missing or damaged, so the classes have no names. Export it from VIA again</source>
        <translation>%1: Die Zeile „# ATTRIBUTE“ fehlt oder ist beschädigt, daher haben die Klassen keine Namen. Exportieren Sie die Datei erneut aus VIA</translation>
    </message>
    <message>
        <source>an object has a shape, but no &lt;bndbox&gt;</source>
        <translation>ein Objekt hat eine Form, aber kein &lt;bndbox&gt;</translation>
    </message>
    <message>
        <source>%1 has a number after its boxes that may be an angle. If they are rotated, export them with four corners each, as YOLO OBB.</source>
        <translation>%1 hat nach seinen Boxen eine Zahl, die ein Winkel sein könnte. Falls sie gedreht sind, exportieren Sie sie mit je vier Ecken, als YOLO OBB.</translation>
    </message>
    <message>
        <source>has boxes without an outline (%1). Their pixels are ignored, and are learned neither as object nor as background.</source>
        <translation>hat Boxen ohne Umriss (%1). Ihre Pixel werden ignoriert und weder als Objekt noch als Hintergrund gelernt.</translation>
    </message>
    <message>
        <source>%1: has changed since it was opened</source>
        <translation>%1: hat sich seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>%1: has the TIFF compression %2, which cannot be read. Save it uncompressed, or with LZW or Deflate</source>
        <translation>%1: hat die TIFF-Kompression %2, die nicht lesbar ist. Speichern Sie die Datei unkomprimiert oder mit LZW oder Deflate</translation>
    </message>
    <message>
        <source>%1: has a kind of pixels that cannot be read. Save it as grey or RGB values of 8, 16 or 32 bits</source>
        <translation>%1: hat eine Art von Pixeln, die nicht lesbar ist. Speichern Sie die Datei mit Grau- oder RGB-Werten von 8, 16 oder 32 Bit</translation>
    </message>
    <message>
        <source>%1: lists only %2 of its %3 pages, as Fiji saves stacks of over 4 GiB. Save it as OME-TIFF, or in parts</source>
        <translation>%1: verzeichnet nur %2 seiner %3 Seiten, wie Fiji Stapel über 4 GiB speichert. Speichern Sie die Datei als OME-TIFF oder in Teilen</translation>
    </message>
    <message>
        <source>%1: its pages differ in size or in their kind of pixels. Save each as a file of its own</source>
        <translation>%1: Seine Seiten unterscheiden sich in der Größe oder in der Art der Pixel. Speichern Sie jede als eigene Datei</translation>
    </message>
    <message>
        <source>%1: its %2 pages do not divide into the %3 channels that it declares. Save each series as a file of its own</source>
        <translation>%1: Seine %2 Seiten lassen sich nicht in die angegebenen %3 Kanäle teilen. Speichern Sie jede Serie als eigene Datei</translation>
    </message>
    <message>
        <source>%1: at least %2 of its %3 images cannot be read. The first is %4.</source>
        <translation>%1: Mindestens %2 seiner %3 Bilder sind nicht lesbar. Das erste ist %4.</translation>
    </message>
    <message>
        <source>Images that could not be read are left out. The first is %1.</source>
        <translation>Nicht lesbare Bilder werden ausgelassen. Das erste ist %1.</translation>
    </message>
    <message>
        <source>%1: takes %2 unpacked, but only %3 are free in %4. Unpack it on another disk, and open that folder.</source>
        <translation>%1: belegt entpackt %2, aber in %4 sind nur %3 frei. Entpacken Sie es auf einen anderen Datenträger, und öffnen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>%1: holds “%2” twice. Unpack it yourself, and open that folder.</source>
        <translation>%1: enthält „%2“ zweimal. Entpacken Sie es selbst, und öffnen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>holds names that are not in UTF-8. Name their encoding, as in encoding=cp850 or encoding=gbk, or unpack it yourself and open that folder.</source>
        <translation>enthält Namen, die nicht in UTF-8 sind. Nennen Sie ihre Kodierung, etwa encoding=cp850 oder encoding=gbk, oder entpacken Sie es selbst und öffnen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>holds “%1”, which is a link or needs a password. Unpack it yourself, and open that folder.</source>
        <translation>enthält „%1“, was ein Link ist oder ein Passwort braucht. Entpacken Sie es selbst, und öffnen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>cannot be unpacked, and may be damaged or cut short (%1). Fetch it again, or unpack it yourself and open that folder.</source>
        <translation>lässt sich nicht entpacken und ist vielleicht beschädigt oder abgeschnitten (%1). Laden Sie es erneut, oder entpacken Sie es selbst und öffnen Sie diesen Ordner.</translation>
    </message>
    <message>
        <source>These scores are with tile=%1, and the model was trained with tile=%2, which may score differently.</source>
        <translation>Diese Werte gelten für tile=%1, und das Modell wurde mit tile=%2 trainiert, was andere Werte ergeben kann.</translation>
    </message>
    <message>
        <source>The model was trained on %1 of these %2 images, so the scores are better than they will be on new ones.</source>
        <translation>Das Modell wurde mit %1 dieser %2 Bilder trainiert, daher sind die Werte besser, als sie auf neuen sein werden.</translation>
    </message>
    <message>
        <source>%1: another process has begun to write here. Name a new folder.</source>
        <translation>%1: Ein anderer Prozess hat begonnen, hierher zu schreiben. Nennen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>No COCO file names %1 of the %2 images, so their image_id is Headroom&apos;s own, and coco-images.json lists it. To score against a COCO file, keep that beside the images.</source>
        <translation>Keine COCO-Datei nennt %1 der %2 Bilder, daher stammt ihre image_id von Headroom, und coco-images.json verzeichnet sie. Um gegen eine COCO-Datei auszuwerten, legen Sie diese neben die Bilder.</translation>
    </message>
    <message>
        <source>IoU with background %1</source>
        <translation>IoU mit Hintergrund %1</translation>
    </message>
    <message>
        <source>%1. The old checkpoint of step %2 stays for now, and the run goes on.</source>
        <translation>%1. Der alte Checkpoint von Schritt %2 bleibt vorerst, und der Lauf geht weiter.</translation>
    </message>
    <message>
        <source>the image has been edited, replaced or damaged</source>
        <translation>das Bild wurde bearbeitet, ersetzt oder beschädigt</translation>
    </message>
    <message>
        <source>%1: belongs to the run %2, which is never overwritten. Name a place elsewhere.</source>
        <translation>%1: gehört zum Lauf %2, der nie überschrieben wird. Nennen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1: exists, and is no .%2 file, so it is not replaced. Name a new file.</source>
        <translation>%1: existiert und ist keine .%2-Datei, wird also nicht ersetzt. Nennen Sie eine neue Datei.</translation>
    </message>
    <message>
        <source>Foreground IoU</source>
        <translation>Vordergrund-IoU</translation>
    </message>
    <message>
        <source>Foreground Dice</source>
        <translation>Vordergrund-Dice</translation>
    </message>
    <message>
        <source>IoU with background</source>
        <translation>IoU mit Hintergrund</translation>
    </message>
    <message>
        <source>Dice with background</source>
        <translation>Dice mit Hintergrund</translation>
    </message>
    <message>
        <source>%1: none of the training images can be read.</source>
        <translation>%1: Keines der Trainingsbilder ist lesbar.</translation>
    </message>
    <message>
        <source>The run is paused after step %1, and nothing is lost. Bring the files back, or remove the damaged ones, and resume it.</source>
        <translation>Der Lauf ist nach Schritt %1 pausiert, und nichts ist verloren. Stellen Sie die Dateien wieder bereit oder entfernen Sie die beschädigten, und setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>%1: none of the images to score can be read.</source>
        <translation>%1: Keines der auszuwertenden Bilder ist lesbar.</translation>
    </message>
    <message>
        <source>%1 redirects without end, or to an insecure address</source>
        <translation>%1 leitet endlos oder zu einer unsicheren Adresse weiter</translation>
    </message>
    <message>
        <source>%1 answers with HTTP %2</source>
        <translation>%1 antwortet mit HTTP %2</translation>
    </message>
    <message>
        <source>The mask value %1 is taken to mean “ignore” (%2 pixels).</source>
        <translation>Der Maskenwert %1 gilt als „ignorieren“ (%2 Pixel).</translation>
    </message>
    <message>
        <source>Its annotations of %1 differ. Mark one as the ground truth in Label Studio, or delete the others.</source>
        <translation>Seine Annotationen von %1 weichen voneinander ab. Markieren Sie in Label Studio eine als Ground Truth, oder löschen Sie die anderen.</translation>
    </message>
    <message>
        <source>Prefer the annotator “%1”</source>
        <translation>Annotationen von „%1“ bevorzugen</translation>
    </message>
    <message>
        <source>The field “%1”</source>
        <translation>Das Feld „%1“</translation>
    </message>
    <message>
        <source>Several of its fields could hold the classes.</source>
        <translation>Mehrere seiner Felder könnten die Klassen enthalten.</translation>
    </message>
    <message>
        <source>Its run-length masks do not show in which order they count the pixels. Choose one, and check the masks on the Data page.</source>
        <translation>Seine Lauflängenmasken zeigen nicht, in welcher Reihenfolge sie die Pixel zählen. Wählen Sie eine, und prüfen Sie die Masken auf der Seite „Daten“.</translation>
    </message>
    <message>
        <source>Down the columns</source>
        <translation>Spaltenweise</translation>
    </message>
    <message>
        <source>Along the rows</source>
        <translation>Zeilenweise</translation>
    </message>
    <message>
        <source>Its labels (%1) look like measurements or identifiers rather than classes. Headroom learns no numbers, so sort them into a few classes, or name another column with labels=.</source>
        <translation>Seine Labels (%1) sehen eher nach Messwerten oder Kennungen aus als nach Klassen. Headroom lernt keine Zahlen; teilen Sie sie daher in wenige Klassen ein, oder nennen Sie eine andere Spalte mit labels=.</translation>
    </message>
    <message>
        <source>%1: has %2 pages of %3×%4 pixels, as an array with its channels last comes out of tifffile. Save it with planarconfig=&apos;contig&apos;</source>
        <translation>%1: hat %2 Seiten von %3×%4 Pixeln, wie tifffile ein Array mit den Kanälen zuletzt speichert. Speichern Sie es mit planarconfig=&apos;contig&apos;</translation>
    </message>
    <message>
        <source>Writes a model&apos;s predictions to DIR/predictions.jsonl, and in other tools&apos; formats.</source>
        <translation>Schreibt die Vorhersagen eines Modells in DIR/predictions.jsonl und in Formaten anderer Werkzeuge.</translation>
    </message>
    <message>
        <source>Resumes a run that was paused or killed. With --out, resumes a copy of it.</source>
        <translation>Setzt einen pausierten oder abgebrochenen Lauf fort, mit --out in einer Kopie.</translation>
    </message>
    <message>
        <source>Other notes</source>
        <translation>Sonstige Hinweise</translation>
    </message>
    <message>
        <source>This classifier was trained on images of %1x%2, and takes no other size.</source>
        <translation>Dieser Klassifikator wurde mit Bildern der Größe %1x%2 trainiert und nimmt keine andere an.</translation>
    </message>
    <message>
        <source>Its corners lie from 0 to 1, and are taken as normalized coordinates.</source>
        <translation>Die Ecken liegen zwischen 0 und 1 und gelten als normierte Koordinaten.</translation>
    </message>
    <message>
        <source>is rotated by its EXIF tag, and its labels do not tell whether their tool heeded that. Check the labels of such images (%1). If they miss, change label_frame.</source>
        <translation>wird durch sein EXIF-Tag gedreht, und die Labels verraten nicht, ob ihr Werkzeug das beachtet hat. Prüfen Sie die Labels solcher Bilder (%1). Liegen sie daneben, ändern Sie label_frame.</translation>
    </message>
    <message>
        <source>has only corners from 0 to 1 for %1, which are taken as normalized coordinates</source>
        <translation>hat für %1 nur Ecken zwischen 0 und 1; sie gelten als normierte Koordinaten</translation>
    </message>
    <message>
        <source>lists images without a region (%1), which count as background images. If they are only not labelled yet, exclude them</source>
        <translation>führt Bilder ohne Region auf (%1), die als Hintergrundbilder gelten. Falls sie nur noch nicht gelabelt sind, schließen Sie sie aus</translation>
    </message>
    <message>
        <source>%1 is not a normalized coordinate, from 0 to 1</source>
        <translation>%1 ist keine normalisierte Koordinate von 0 bis 1</translation>
    </message>
    <message>
        <source>It also fits with tile=%1, in overlapping tiles, which changes the predictions a little.</source>
        <translation>Es passt auch mit tile=%1, in überlappenden Kacheln, was die Vorhersagen ein wenig ändert.</translation>
    </message>
    <message>
        <source>“%1” cannot hold the predictions of a model for task=%2.</source>
        <translation>„%1“ kann die Vorhersagen eines Modells für task=%2 nicht aufnehmen.</translation>
    </message>
    <message>
        <source>%1: has no channel %2, which is among those used for training. Its channels go from 0 to %3</source>
        <translation>%1: hat keinen Kanal %2, der zu den für das Training verwendeten gehört. Seine Kanäle reichen von 0 bis %3</translation>
    </message>
    <message>
        <source>Let Headroom choose gradient accumulation and activation checkpointing. What is learned stays the same.</source>
        <translation>Lassen Sie Headroom Gradientenakkumulation und Activation Checkpointing wählen. Das Gelernte bleibt gleich.</translation>
    </message>
    <message>
        <source>Use batches of %1, since %2 cannot be split into groups for ghost batch norm.</source>
        <translation>Verwenden Sie Batches zu je %1, da sich %2 nicht in Gruppen für Ghost-Batch-Norm teilen lässt.</translation>
    </message>
    <message>
        <source>Use mixed precision. Results differ slightly, and older GPUs get slower.</source>
        <translation>Verwenden Sie Mixed Precision. Die Ergebnisse weichen leicht ab, und ältere GPUs werden langsamer.</translation>
    </message>
    <message>
        <source>each batch in micro-batches of %1</source>
        <translation>jeder Batch in Micro-Batches zu je %1</translation>
    </message>
    <message>
        <source>%1, with activation checkpointing in %2 of the blocks</source>
        <translation>%1, mit Activation Checkpointing in %2 der Blöcke</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Here, and for precision and recall above, predictions count from a confidence of %1%.</source>
        <translation>Hier und oben bei Präzision und Recall zählen Vorhersagen ab einer Konfidenz von %1 %.</translation>
    </message>
    <message>
        <source>Fraction of animals missed</source>
        <translation>Anteil übersehener Tiere</translation>
    </message>
    <message>
        <source>Fraction of predictions that mix animals</source>
        <translation>Anteil der Vorhersagen, die Tiere vermischen</translation>
    </message>
    <message>
        <source>Flipping stays off, since the names do not tell which keypoints are left and right. Name them with flip_pairs, or set flip_pairs=none if no keypoint has a side.</source>
        <translation>Das Spiegeln bleibt aus, da die Namen nicht verraten, welche Keypoints links und rechts liegen. Geben Sie sie mit flip_pairs an, oder setzen Sie flip_pairs=none, wenn kein Keypoint eine Seite hat.</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>Heatmaps</translation>
    </message>
    <message>
        <source>%1 (threads: %2, micro-batch: %3, checkpointed blocks: %4, validation batch: %5)</source>
        <translation>%1 (Threads: %2, Micro-Batch: %3, Blöcke mit Activation Checkpointing: %4, Validierungs-Batch: %5)</translation>
    </message>
    <message>
        <source>Writing images:</source>
        <translation>Bilder werden geschrieben:</translation>
    </message>
    <message>
        <source>Writes a dataset&apos;s images and labels in another format.</source>
        <translation>Schreibt die Bilder und Labels eines Datensatzes in einem anderen Format.</translation>
    </message>
    <message>
        <source>is the mask of another image, and is left out with all such files (%1). To learn the masks, set task=%2.</source>
        <translation>ist die Maske eines anderen Bildes und wird mit allen solchen Dateien ausgelassen (%1). Um die Masken zu lernen, setzen Sie task=%2.</translation>
    </message>
    <message>
        <source>Images with no class or with several (%1) are left out.</source>
        <translation>Bilder ohne Klasse oder mit mehreren (%1) werden ausgelassen.</translation>
    </message>
    <message>
        <source>A folder for each class</source>
        <translation>Ein Ordner je Klasse</translation>
    </message>
    <message>
        <source>One class for each whole image.</source>
        <translation>Eine Klasse für jedes ganze Bild.</translation>
    </message>
    <message>
        <source>Its boxes are used. To learn its outlines as masks instead, set task=%1.</source>
        <translation>Die Boxen werden verwendet. Um stattdessen die Umrisse als Masken zu lernen, setzen Sie task=%1.</translation>
    </message>
    <message>
        <source>Several classes have the same id, so all are numbered anew from 1.</source>
        <translation>Mehrere Klassen haben dieselbe ID, daher werden alle ab 1 neu nummeriert.</translation>
    </message>
    <message>
        <source>Difficult objects (%1) become crowds, which are not scored either.</source>
        <translation>Schwierige Objekte (%1) werden zu Gruppen (iscrowd), die ebenfalls nicht bewertet werden.</translation>
    </message>
    <message>
        <source>Tracks (%1) are numbered in track_id, without their names.</source>
        <translation>Tracks (%1) werden in track_id nummeriert, ohne ihre Namen.</translation>
    </message>
    <message>
        <source>Boxes, outlines and keypoints, in a JSON file for each split.</source>
        <translation>Boxen, Umrisse und Keypoints, in einer JSON-Datei je Split.</translation>
    </message>
    <message>
        <source>Most of its shapes are boxes. To learn masks instead, set task=%1.</source>
        <translation>Die meisten Formen sind Boxen. Um stattdessen Masken zu lernen, setzen Sie task=%1.</translation>
    </message>
    <message>
        <source>Its shapes are used. To learn the classes of whole images instead, set task=%1.</source>
        <translation>Die Formen werden verwendet. Um stattdessen die Klassen ganzer Bilder zu lernen, setzen Sie task=%1.</translation>
    </message>
    <message>
        <source>Each connected area of the masks (%1) becomes an object, and their first class the background.</source>
        <translation>Jede zusammenhängende Fläche der Masken (%1) wird zu einem Objekt und ihre erste Klasse zum Hintergrund.</translation>
    </message>
    <message>
        <source>Objects without a box (%1) get the one around their outline or keypoints.</source>
        <translation>Objekte ohne Box (%1) erhalten die Box um ihren Umriss oder ihre Keypoints.</translation>
    </message>
    <message>
        <source>Objects that cover none of their image (%1) are left out.</source>
        <translation>Objekte, die nichts von ihrem Bild bedecken (%1), werden ausgelassen.</translation>
    </message>
    <message>
        <source>Outlines (%1) are painted into masks, where objects of one class merge.</source>
        <translation>Umrisse (%1) werden in Masken gemalt, in denen Objekte einer Klasse verschmelzen.</translation>
    </message>
    <message>
        <source>Objects without an outline (%1) become areas to ignore in the masks.</source>
        <translation>Objekte ohne Umriss (%1) werden in den Masken zu ignorierten Flächen.</translation>
    </message>
    <message>
        <source>Areas to ignore (%1) are left out.</source>
        <translation>Zu ignorierende Bereiche (%1) werden ausgelassen.</translation>
    </message>
    <message>
        <source>Images whose names repeat or are not safe get new ones (%1), as in %2.</source>
        <translation>Bilder mit doppelten oder unsicheren Namen erhalten neue (%1), etwa %2.</translation>
    </message>
    <message>
        <source>The name “%1” is not safe in this format, and becomes “%2”.</source>
        <translation>Der Name „%1“ ist in diesem Format nicht sicher und wird zu „%2“.</translation>
    </message>
    <message>
        <source>%1: gives %2 several points of one name, and does not say which belong to one animal. Group each animal&apos;s points under a box of its own, or learn them as dots with task=%3.</source>
        <translation>%1: gibt %2 mehrere Punkte gleichen Namens, ohne zu sagen, welche zu einem Tier gehören. Gruppieren Sie die Punkte jedes Tiers unter einer eigenen Box, oder lernen Sie sie mit task=%3 als Punkte.</translation>
    </message>
    <message>
        <source>It has boxes too. To learn those, set task=%1.</source>
        <translation>Es gibt auch Boxen. Um diese zu lernen, setzen Sie task=%1.</translation>
    </message>
    <message>
        <source>“%1” is no format that Headroom writes. Choose one of: %2.</source>
        <translation>„%1“ ist kein Format, das Headroom schreibt. Wählen Sie eines von: %2.</translation>
    </message>
    <message>
        <source>The format “%1” can hold none of this dataset&apos;s labels. These can: %2.</source>
        <translation>Das Format „%1“ kann keines der Labels dieses Datensatzes aufnehmen. Diese können es: %2.</translation>
    </message>
    <message>
        <source>Before training in DeepLabCut, run deeplabcut.convertcsv2h5 on config.yaml.</source>
        <translation>Führen Sie vor dem Training in DeepLabCut deeplabcut.convertcsv2h5 für config.yaml aus.</translation>
    </message>
    <message>
        <source>Images without keypoints (%1) are left out.</source>
        <translation>Bilder ohne Keypoints (%1) werden ausgelassen.</translation>
    </message>
    <message>
        <source>Keypoints of one animal or several, in a project with a table for each video.</source>
        <translation>Keypoints eines oder mehrerer Tiere, in einem Projekt mit einer Tabelle je Video.</translation>
    </message>
    <message>
        <source>classes of whole images (%1)</source>
        <translation>Klassen ganzer Bilder (%1)</translation>
    </message>
    <message>
        <source>masks (%1)</source>
        <translation>Masken (%1)</translation>
    </message>
    <message>
        <source>boxes (%1)</source>
        <translation>Boxen (%1)</translation>
    </message>
    <message>
        <source>outlines (%1)</source>
        <translation>Umrisse (%1)</translation>
    </message>
    <message>
        <source>keypoints (%1)</source>
        <translation>Keypoints (%1)</translation>
    </message>
    <message>
        <source>the classes of objects (%1)</source>
        <translation>die Klassen der Objekte (%1)</translation>
    </message>
    <message>
        <source>class ids (%1)</source>
        <translation>Klassen-IDs (%1)</translation>
    </message>
    <message>
        <source>the marks of crowds (%1)</source>
        <translation>die Kennzeichnung von Gruppen (%1)</translation>
    </message>
    <message>
        <source>the marks of difficult objects (%1)</source>
        <translation>die Kennzeichnung schwieriger Objekte (%1)</translation>
    </message>
    <message>
        <source>the marks of pixels to ignore (%1)</source>
        <translation>die Kennzeichnung zu ignorierender Pixel (%1)</translation>
    </message>
    <message>
        <source>hidden keypoints (%1)</source>
        <translation>verdeckte Keypoints (%1)</translation>
    </message>
    <message>
        <source>the skeleton&apos;s edges (%1)</source>
        <translation>die Kanten des Skeletts (%1)</translation>
    </message>
    <message>
        <source>flip pairs (%1)</source>
        <translation>Spiegelpaare (%1)</translation>
    </message>
    <message>
        <source>tracks (%1)</source>
        <translation>Tracks (%1)</translation>
    </message>
    <message>
        <source>the split of validation and test images (%1)</source>
        <translation>die Zuordnung der Validierungs- und Testbilder (%1)</translation>
    </message>
    <message>
        <source>These are left out: %1.</source>
        <translation>Folgendes wird ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Images of more than 8 bits or with further channels (%1) keep their values, which many tools cannot read.</source>
        <translation>Bilder mit mehr als 8 Bit oder weiteren Kanälen (%1) behalten ihre Werte, die viele Werkzeuge nicht lesen können.</translation>
    </message>
    <message>
        <source>Images without a mask (%1) are left out.</source>
        <translation>Bilder ohne Maske (%1) werden ausgelassen.</translation>
    </message>
    <message>
        <source>Images and masks</source>
        <translation>Bilder und Masken</translation>
    </message>
    <message>
        <source>A PNG for each image, with the class of each pixel.</source>
        <translation>Ein PNG je Bild, mit der Klasse jedes Pixels.</translation>
    </message>
    <message>
        <source>Its folders are taken as classes. To learn its boxes instead, set task=%1.</source>
        <translation>Die Ordner gelten als Klassen. Um stattdessen die Boxen zu lernen, setzen Sie task=%1.</translation>
    </message>
    <message>
        <source>Its label files are used. To take its folders as classes instead, set task=%1.</source>
        <translation>Die Labeldateien werden verwendet. Um stattdessen die Ordner als Klassen zu nehmen, setzen Sie task=%1.</translation>
    </message>
    <message>
        <source>%1: is not grey or RGB of 8 or 16 bits, so SLEAP cannot embed it. Convert to COCO instead.</source>
        <translation>%1: ist nicht grau oder RGB mit 8 oder 16 Bit, daher kann SLEAP es nicht einbetten. Konvertieren Sie stattdessen nach COCO.</translation>
    </message>
    <message>
        <source>Hidden keypoints (%1) keep their places, but SLEAP treats them as unlabelled.</source>
        <translation>Verdeckte Keypoints (%1) behalten ihre Position, gelten in SLEAP aber als nicht gelabelt.</translation>
    </message>
    <message>
        <source>Images with an alpha channel (%1) lose it.</source>
        <translation>Bilder mit Alphakanal (%1) verlieren ihn.</translation>
    </message>
    <message>
        <source>Keypoints and tracks, in a package with the frames for each split.</source>
        <translation>Keypoints und Tracks, je Split in einem Paket mit den Frames.</translation>
    </message>
    <message>
        <source>Crowds (%1) become difficult objects, which are not scored either.</source>
        <translation>Gruppen (%1) werden zu schwierigen Objekten, die ebenfalls nicht bewertet werden.</translation>
    </message>
    <message>
        <source>Boxes (%1) are rounded to whole pixels.</source>
        <translation>Boxen (%1) werden auf ganze Pixel gerundet.</translation>
    </message>
    <message>
        <source>Boxes in an XML file for each image, and masks with a palette.</source>
        <translation>Boxen in einer XML-Datei je Bild und Masken mit Palette.</translation>
    </message>
    <message>
        <source>Lines of more than six numbers are read as outlines, and become the box around them. To learn them as masks, set task=%1. If they hold keypoints, give kpt_shape in data.yaml.</source>
        <translation>Zeilen mit mehr als sechs Zahlen werden als Umrisse gelesen und zur umschließenden Box. Um sie als Masken zu lernen, setzen Sie task=%1. Enthalten sie Keypoints, geben Sie kpt_shape in data.yaml an.</translation>
    </message>
    <message>
        <source>%1 is not a normalized coordinate, from 0 to 1. If the line has keypoints, set task=%2</source>
        <translation>%1 ist keine normalisierte Koordinate von 0 bis 1. Enthält die Zeile Keypoints, setzen Sie task=%2</translation>
    </message>
    <message>
        <source>Classes are numbered from 0, which changes their ids (%1).</source>
        <translation>Die Klassen werden ab 0 nummeriert, was ihre IDs ändert (%1).</translation>
    </message>
    <message>
        <source>Crowds (%1) are left out, so their areas count as background.</source>
        <translation>Gruppen (%1) werden ausgelassen, sodass ihre Flächen als Hintergrund gelten.</translation>
    </message>
    <message>
        <source>Keypoints outside their image (%1) become unlabelled.</source>
        <translation>Keypoints außerhalb ihres Bildes (%1) gelten als nicht gelabelt.</translation>
    </message>
    <message>
        <source>Boxes that differ from their outline (%1) become the box around it.</source>
        <translation>Boxen, die von ihrem Umriss abweichen (%1), werden zur Box um ihn.</translation>
    </message>
    <message>
        <source>Objects without an outline (%1) get their box as one.</source>
        <translation>Objekte ohne Umriss (%1) erhalten ihre Box als Umriss.</translation>
    </message>
    <message>
        <source>Boxes, outlines or keypoints, in a text file for each image.</source>
        <translation>Boxen, Umrisse oder Keypoints, in einer Textdatei je Bild.</translation>
    </message>
    <message>
        <source>Gives a run a name and a note, or shows them.</source>
        <translation>Gibt einem Lauf einen Namen und eine Notiz oder zeigt sie an.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1: holds no images</source>
        <translation>%1: enthält keine Bilder</translation>
    </message>
    <message>
        <source>Raise the limit to %1, which leaves room to spare. What is learned stays the same.</source>
        <translation>Das Limit auf %1 anheben, was Spielraum lässt. Das Gelernte bleibt gleich.</translation>
    </message>
    <message>
        <source>The limit is the one in the settings. The machine has enough free.</source>
        <translation>Das Limit stammt aus den Einstellungen. Der Rechner hat genug frei.</translation>
    </message>
    <message>
        <source>It takes three validations to tell how the run is going.</source>
        <translation>Nach drei Validierungen lässt sich sagen, wie der Lauf vorankommt.</translation>
    </message>
    <message>
        <source>The model is still improving on the validation images.</source>
        <translation>Das Modell wird auf den Validierungsbildern noch besser.</translation>
    </message>
    <message>
        <source>The validation score has levelled off.</source>
        <translation>Der Score in der Validierung stagniert.</translation>
    </message>
    <message>
        <source>The model is overfitting: it improves on the training images, and gets worse on others.</source>
        <translation>Das Modell passt sich zu stark an: Es wird auf den Trainingsbildern besser und auf anderen schlechter.</translation>
    </message>
    <message>
        <source>The run is diverging: its loss has risen, as it does when the learning rate is too high.</source>
        <translation>Der Lauf divergiert: Sein Loss ist gestiegen, wie es bei zu hoher Lernrate geschieht.</translation>
    </message>
    <message>
        <source>The model “%1” has no backbone to freeze. Set freeze=off.</source>
        <translation>Das Modell „%1“ hat kein Backbone zum Einfrieren. Setzen Sie freeze=off.</translation>
    </message>
    <message>
        <source>The available memory has changed. Going on within %1, with %2.</source>
        <translation>Der verfügbare Speicher hat sich geändert. Es geht innerhalb von %1 weiter, mit %2.</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>the setting “%1”</source>
        <translation>der Einstellung „%1“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pictures or video, drawn on</source>
        <translation>Bilder oder Video, eingezeichnet</translation>
    </message>
    <message>
        <source>Train on tiles of %1 pixels. All detail stays, but less is seen at once, and an epoch has more steps.</source>
        <translation>Trainieren Sie mit Kacheln von %1 Pixeln. Alle Details bleiben, aber es ist weniger auf einmal zu sehen, und eine Epoche hat mehr Schritte.</translation>
    </message>
    <message>
        <source>%1: is a camera. Name it after “headroom predict RUN”.</source>
        <translation>%1: ist eine Kamera. Geben Sie sie nach „headroom predict RUN“ an.</translation>
    </message>
    <message>
        <source>--size and --static are for ONNX. Weights alone have no size.</source>
        <translation>--size und --static gelten für ONNX. Gewichte allein haben keine Größe.</translation>
    </message>
    <message>
        <source>--frames is for a camera, and takes a number from 1.</source>
        <translation>--frames gilt für eine Kamera und erwartet eine Zahl ab 1.</translation>
    </message>
    <message>
        <source>A static export needs the size of your images after resizing, as in --size %1x%2.</source>
        <translation>Ein statischer Export braucht die Größe Ihrer Bilder nach dem Skalieren, etwa --size %1x%2.</translation>
    </message>
    <message>
        <source>Type the name of the class that the camera sees.</source>
        <translation>Geben Sie den Namen der Klasse ein, die die Kamera sieht.</translation>
    </message>
    <message>
        <source>“%1” cannot be a folder&apos;s name. Use letters, digits and spaces.</source>
        <translation>„%1“ kann kein Ordnername sein. Verwenden Sie Buchstaben, Ziffern und Leerzeichen.</translation>
    </message>
    <message>
        <source>A folder named “%1” would be read as a part of the dataset, not as a class. Choose another name.</source>
        <translation>Ein Ordner namens „%1“ würde als Teil des Datensatzes gelesen, nicht als Klasse. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>%1: is back.</source>
        <translation>%1: ist wieder da.</translation>
    </message>
    <message>
        <source>%1: sends no frames. Check the address, the user name and the password.</source>
        <translation>%1: sendet keine Bilder. Prüfen Sie Adresse, Benutzernamen und Passwort.</translation>
    </message>
    <message>
        <source>%1: gives no frames. Check the camera&apos;s cable, and that no other program uses it.</source>
        <translation>%1: liefert keine Bilder. Prüfen Sie das Kabel der Kamera und ob ein anderes Programm sie benutzt.</translation>
    </message>
    <message>
        <source>%1: there is no such camera. Plug it in. Under WSL, attach it with usbipd first.</source>
        <translation>%1: Diese Kamera gibt es nicht. Schließen Sie sie an. Unter WSL muss sie zuerst mit usbipd eingebunden werden.</translation>
    </message>
    <message>
        <source>%1: you may not use this camera. Join the group “video”, and log in again.</source>
        <translation>%1: Sie dürfen diese Kamera nicht benutzen. Treten Sie der Gruppe „video“ bei und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>%1: is a recording, not a live stream. Download it, and open the file.</source>
        <translation>%1: ist eine Aufzeichnung, kein Livestream. Laden Sie sie herunter und öffnen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1: is disconnected. Waiting for it to come back.</source>
        <translation>%1: ist getrennt. Es wird gewartet, bis sie wieder da ist.</translation>
    </message>
    <message>
        <source>This camera needs GStreamer. Install the packages gstreamer1.0-tools, gstreamer1.0-plugins-base and gstreamer1.0-plugins-good.</source>
        <translation>Diese Kamera braucht GStreamer. Installieren Sie die Pakete gstreamer1.0-tools, gstreamer1.0-plugins-base und gstreamer1.0-plugins-good.</translation>
    </message>
    <message>
        <source>%1 frames/s, latency %2 ms</source>
        <translation>%1 Bilder/s, Latenz %2 ms</translation>
    </message>
    <message>
        <source>Jetson Nano %1 GB, on its CPU</source>
        <translation>Jetson Nano %1 GB, auf der CPU</translation>
    </message>
    <message>
        <source>Faster R-CNN has no static export: it needs NMS and RoiAlign inside the network, and TensorRT 8.2 has no RoiAlign. Train an SSD with model=ssd, or use the ordinary ONNX export with ONNX Runtime or TensorRT 8.5.</source>
        <translation>Faster R-CNN hat keinen statischen Export: Es braucht NMS und RoiAlign im Netz, und TensorRT 8.2 hat kein RoiAlign. Trainieren Sie ein SSD mit model=ssd, oder verwenden Sie den gewöhnlichen ONNX-Export mit ONNX Runtime oder TensorRT 8.5.</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>Kamera wählen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>No camera is plugged in. Type the address of a stream.</source>
        <translation>Es ist keine Kamera angeschlossen. Geben Sie die Adresse eines Streams ein.</translation>
    </message>
    <message>
        <source>Choose a camera, or type the address of a stream.</source>
        <translation>Wählen Sie eine Kamera, oder geben Sie die Adresse eines Streams ein.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>The model %1 has no backbone, and starts from random weights. To use the backbone, take the model %2.</source>
        <translation>Das Modell %1 hat kein Backbone und beginnt mit zufälligen Gewichten. Um das Backbone zu nutzen, wählen Sie das Modell %2.</translation>
    </message>
    <message>
        <source>Freeze the backbone&apos;s batch norm. Short runs usually score lower.</source>
        <translation>Frieren Sie die Batch-Norm des Backbones ein. Kurze Läufe schneiden meist schlechter ab.</translation>
    </message>
    <message>
        <source>The model %1 does not take the backbone %2. Try model=%3.</source>
        <translation>Das Modell %1 kann das Backbone %2 nicht verwenden. Versuchen Sie model=%3.</translation>
    </message>
    <message>
        <source>The model %1 does not take the backbone %2. Try backbone=%3.</source>
        <translation>Das Modell %1 kann das Backbone %2 nicht verwenden. Versuchen Sie backbone=%3.</translation>
    </message>
    <message>
        <source>A pretrained backbone keeps its own normalisation. Try norm=auto.</source>
        <translation>Ein vortrainiertes Backbone behält seine eigene Normalisierung. Versuchen Sie norm=auto.</translation>
    </message>
    <message>
        <source>Tells how long a run takes, and whether it fits here or on a machine such as orin-nano-8gb or gpu-4gb.</source>
        <translation>Sagt, wie lange ein Lauf dauert und ob er hier oder auf eine Maschine wie orin-nano-8gb oder gpu-4gb passt.</translation>
    </message>
    <message>
        <source>%1 trains %2 times as fast as two cores of an AMD Zen 3.</source>
        <translation>%1 trainiert %2-mal so schnell wie zwei Kerne eines AMD Zen 3.</translation>
    </message>
    <message>
        <source>Other programs kept it busy meanwhile.</source>
        <translation>Andere Programme haben den Rechner währenddessen ausgelastet.</translation>
    </message>
    <message>
        <source>Measures this machine&apos;s speed again, from which the duration of a run is planned.</source>
        <translation>Misst erneut die Geschwindigkeit dieses Rechners, aus der die Dauer eines Laufs geplant wird.</translation>
    </message>
    <message>
        <source>a duration such as 90s, 10min or 1h30min</source>
        <translation>eine Dauer wie 90s, 10min oder 1h30min</translation>
    </message>
    <message>
        <source>The last fit has learned from these images, so the scores are those of the best checkpoint before it.</source>
        <translation>Das Abschlusstraining hat aus diesen Bildern gelernt, daher stammen die Werte vom besten Checkpoint davor.</translation>
    </message>
    <message>
        <source>The last fit begins after step %1 of %2, so the scores will tell little about the final model.</source>
        <translation>Das Abschlusstraining beginnt nach Schritt %1 von %2, daher sagen die Werte wenig über das endgültige Modell.</translation>
    </message>
    <message>
        <source>Pretrained weights cannot be downloaded, so auto chooses among the models that need no download. They may score lower.</source>
        <translation>Vortrainierte Gewichte lassen sich nicht herunterladen, daher wählt auto unter den Modellen, die keinen Download brauchen. Sie können schlechter abschneiden.</translation>
    </message>
    <message>
        <source>The model that suits this data best does not fit in memory, so auto chooses a lighter one. It may score lower.</source>
        <translation>Das Modell, das am besten zu diesen Daten passt, passt nicht in den Speicher, daher wählt auto ein leichteres. Es kann schlechter abschneiden.</translation>
    </message>
    <message>
        <source>No time is set, so the run has the usual length for this much data.</source>
        <translation>Es ist keine Zeit gesetzt, daher hat der Lauf die übliche Länge für diese Datenmenge.</translation>
    </message>
    <message>
        <source>There is time for the features of each image, in this many views: %1.</source>
        <translation>Die Zeit reicht für die Merkmale jedes Bildes in so vielen Ansichten: %1.</translation>
    </message>
    <message>
        <source>Labels are few, so the model is scored at step %1, and then learns from the validation images too.</source>
        <translation>Es gibt wenige Labels, daher wird das Modell bei Schritt %1 bewertet und lernt danach auch aus den Validierungsbildern.</translation>
    </message>
    <message>
        <source>The speed of %1 cannot be measured (%2). Set steps or epochs in place of a time.</source>
        <translation>Die Geschwindigkeit von %1 lässt sich nicht messen (%2). Setzen Sie steps oder epochs statt einer Zeit.</translation>
    </message>
    <message>
        <source>At %1×%2 pixels the images keep their shape, and as much detail as the time allows.</source>
        <translation>Bei %1×%2 Pixeln behalten die Bilder ihre Form und so viele Details, wie die Zeit erlaubt.</translation>
    </message>
    <message>
        <source>With under ten images a class, only a last layer is trained, on the features of a pretrained DINOv2.</source>
        <translation>Bei weniger als zehn Bildern je Klasse wird nur eine letzte Schicht trainiert, auf den Merkmalen eines vortrainierten DINOv2.</translation>
    </message>
    <message>
        <source>A pretrained ConvNeXt learns most from few labels, and there is time to fine-tune it.</source>
        <translation>Ein vortrainiertes ConvNeXt lernt am meisten aus wenigen Labels, und die Zeit reicht für sein Fine-Tuning.</translation>
    </message>
    <message>
        <source>Time is short, so only a last layer is trained, on the features of a pretrained DINOv2.</source>
        <translation>Die Zeit ist knapp, daher wird nur eine letzte Schicht trainiert, auf den Merkmalen eines vortrainierten DINOv2.</translation>
    </message>
    <message>
        <source>A pretrained ResNet-18 is light enough for this time and memory.</source>
        <translation>Ein vortrainiertes ResNet-18 ist leicht genug für diese Zeit und diesen Speicher.</translation>
    </message>
    <message>
        <source>From random weights, a small network learns soonest.</source>
        <translation>Von zufälligen Gewichten aus lernt ein kleines Netz am schnellsten.</translation>
    </message>
    <message>
        <source>The classes look the same mirrored and upside down, so the images are flipped both ways.</source>
        <translation>Die Klassen sehen gespiegelt und auf dem Kopf gleich aus, daher werden die Bilder in beide Richtungen gespiegelt.</translation>
    </message>
    <message>
        <source>The classes look the same mirrored, so the images are flipped from left to right.</source>
        <translation>Die Klassen sehen gespiegelt gleich aus, daher werden die Bilder von links nach rechts gespiegelt.</translation>
    </message>
    <message>
        <source>The objects are small in large images, so the images stay large and are cut into tiles.</source>
        <translation>Die Objekte sind klein in großen Bildern, daher bleiben die Bilder groß und werden in Kacheln geschnitten.</translation>
    </message>
    <message>
        <source>At this resolution the small objects measure about %1 pixels.</source>
        <translation>Bei dieser Auflösung messen die kleinen Objekte etwa %1 Pixel.</translation>
    </message>
    <message>
        <source>Faster R-CNN on a pretrained ResNet-18 learns boxes soonest.</source>
        <translation>Faster R-CNN auf einem vortrainierten ResNet-18 lernt Boxen am schnellsten.</translation>
    </message>
    <message>
        <source>An SSD on a pretrained MobileNet needs least memory.</source>
        <translation>Ein SSD auf einem vortrainierten MobileNet braucht am wenigsten Speicher.</translation>
    </message>
    <message>
        <source>Faster R-CNN can learn boxes from random weights too.</source>
        <translation>Faster R-CNN kann Boxen auch von zufälligen Gewichten aus lernen.</translation>
    </message>
    <message>
        <source>The animal is about %1 pixels long and fills little of a frame, so training takes tiles around it.</source>
        <translation>Das Tier ist etwa %1 Pixel lang und füllt wenig vom Bild, daher trainiert Headroom auf Kacheln um es herum.</translation>
    </message>
    <message>
        <source>The animal is about %1 pixels long, so the frames can be reduced.</source>
        <translation>Das Tier ist etwa %1 Pixel lang, daher können die Bilder verkleinert werden.</translation>
    </message>
    <message>
        <source>The animals are not seen from above, so a backbone that knows photographs helps.</source>
        <translation>Die Tiere sind nicht von oben zu sehen, daher hilft ein Backbone, das Fotos kennt.</translation>
    </message>
    <message>
        <source>A small hourglass takes the most steps in the time, which precise keypoints need.</source>
        <translation>Ein kleines Hourglass schafft in der Zeit die meisten Schritte, und die brauchen genaue Keypoints.</translation>
    </message>
    <message>
        <source>%1: has no validation images of its own for a last fit. Set last_fit=0.</source>
        <translation>%1: hat keine eigenen Validierungsbilder für ein Abschlusstraining. Setzen Sie last_fit=0.</translation>
    </message>
    <message>
        <source>The thinnest class is about %1 pixels wide, so the images stay large and are cut into tiles.</source>
        <translation>Die dünnste Klasse ist etwa %1 Pixel breit, daher bleiben die Bilder groß und werden in Kacheln geschnitten.</translation>
    </message>
    <message>
        <source>The regions are large, so the images are reduced and seen whole.</source>
        <translation>Die Regionen sind groß, daher werden die Bilder verkleinert und im Ganzen betrachtet.</translation>
    </message>
    <message>
        <source>A U-Net on a pretrained ResNet-18 learns most from few masks.</source>
        <translation>Ein U-Net auf einem vortrainierten ResNet-18 lernt am meisten aus wenigen Masken.</translation>
    </message>
    <message>
        <source>From random weights, a plain U-Net learns soonest.</source>
        <translation>Von zufälligen Gewichten aus lernt ein einfaches U-Net am schnellsten.</translation>
    </message>
    <message>
        <source>Fine structures without colour are unlike photographs, so a plain U-Net learns them sooner than a pretrained one.</source>
        <translation>Feine Strukturen ohne Farbe ähneln keinen Fotos, daher lernt ein einfaches U-Net sie schneller als ein vortrainiertes.</translation>
    </message>
    <message>
        <source>The images show no top and bottom, as from a microscope or from above, so they are flipped both ways.</source>
        <translation>Die Bilder zeigen kein Oben und Unten, wie aus einem Mikroskop oder von oben, daher werden sie in beide Richtungen gespiegelt.</translation>
    </message>
    <message>
        <source>The last fit begins. It learns from the validation images too, so there are no more scores.</source>
        <translation>Das Abschlusstraining beginnt. Es lernt auch aus den Validierungsbildern, daher gibt es keine weiteren Werte.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Most objects fit in a quarter of an image, so half of the examples are mosaics of four images.</source>
        <translation>Die meisten Objekte passen in ein Viertel eines Bildes, daher ist die Hälfte der Beispiele ein Mosaik aus vier Bildern.</translation>
    </message>
    <message>
        <source>“headroom %1” is followed by one of: %2.</source>
        <translation>Auf „headroom %1“ folgt eines von: %2.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Trying learning rates:</source>
        <translation>Lernraten werden erprobt:</translation>
    </message>
    <message>
        <source>Suggested: lr=%1</source>
        <translation>Vorschlag: lr=%1</translation>
    </message>
    <message>
        <source>Tries learning rates for a hundred steps, and suggests one. It writes nothing.</source>
        <translation>Erprobt hundert Schritte lang Lernraten und schlägt eine vor. Es wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Die Warteschlange ist leer.</translation>
    </message>
    <message>
        <source>These times hold if it starts now: headroom queue start</source>
        <translation>Diese Zeiten gelten, wenn sie jetzt startet: headroom queue start</translation>
    </message>
    <message>
        <source>The queue has no entry “%1”. “headroom queue list” shows their numbers.</source>
        <translation>Die Warteschlange hat keinen Eintrag „%1“. „headroom queue list“ zeigt die Nummern.</translation>
    </message>
    <message>
        <source>%1: is a run, which is queued as it is. For a new run with its settings, name %1/config.yaml.</source>
        <translation>%1: ist ein Lauf, der unverändert eingereiht wird. Für einen neuen Lauf mit seinen Einstellungen geben Sie %1/config.yaml an.</translation>
    </message>
    <message>
        <source>Checks that a run fits, and queues it. A run that exists is queued by its folder alone.</source>
        <translation>Prüft, ob ein Lauf passt, und reiht ihn ein. Für einen vorhandenen Lauf genügt sein Ordner.</translation>
    </message>
    <message>
        <source>Shows the queue, and when each run ends.</source>
        <translation>Zeigt die Warteschlange und wann jeder Lauf endet.</translation>
    </message>
    <message>
        <source>Trains the queued runs, and ends when none is left.</source>
        <translation>Trainiert die eingereihten Läufe und endet, wenn keiner mehr übrig ist.</translation>
    </message>
    <message>
        <source>Pauses the queue and its runs.</source>
        <translation>Pausiert die Warteschlange und ihre Läufe.</translation>
    </message>
    <message>
        <source>Changes a queued run that has not begun.</source>
        <translation>Ändert einen eingereihten Lauf, der noch nicht begonnen hat.</translation>
    </message>
    <message>
        <source>Gives a queued run another number.</source>
        <translation>Gibt einem eingereihten Lauf eine andere Nummer.</translation>
    </message>
    <message>
        <source>Lets a paused or failed run wait for its turn again.</source>
        <translation>Lässt einen pausierten oder fehlgeschlagenen Lauf wieder warten, bis er an der Reihe ist.</translation>
    </message>
    <message>
        <source>Takes a run out of the queue. What it has trained stays.</source>
        <translation>Nimmt einen Lauf aus der Warteschlange. Was er trainiert hat, bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1: has begun, so the queue cannot change its settings. Remove it from the queue, and resume it with the changes.</source>
        <translation>%1: hat begonnen, daher kann die Warteschlange seine Einstellungen nicht ändern. Entfernen Sie ihn daraus und setzen Sie ihn mit den Änderungen fort.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>That run is no longer in the queue.</source>
        <translation>Dieser Lauf ist nicht mehr in der Warteschlange.</translation>
    </message>
    <message>
        <source>%1: is not a queue that this version of Headroom can read. Update Headroom, or delete the file to start with an empty queue.</source>
        <translation>%1: ist keine Warteschlange, die diese Version von Headroom lesen kann. Aktualisieren Sie Headroom, oder löschen Sie die Datei, um mit einer leeren zu beginnen.</translation>
    </message>
    <message>
        <source>%1: is taken by a run in the queue. Name another folder.</source>
        <translation>%1: ist von einem Lauf in der Warteschlange belegt. Geben Sie einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>The queue is running already. “headroom queue list” shows it.</source>
        <translation>Die Warteschlange läuft bereits. „headroom queue list“ zeigt sie.</translation>
    </message>
    <message>
        <source>The run is no longer there. Bring it back, or remove it from the queue.</source>
        <translation>Der Lauf ist nicht mehr da. Stellen Sie ihn wieder her, oder entfernen Sie ihn aus der Warteschlange.</translation>
    </message>
    <message>
        <source>Resuming %1.</source>
        <translation>%1 wird fortgesetzt.</translation>
    </message>
    <message>
        <source>Starting %1.</source>
        <translation>%1 wird gestartet.</translation>
    </message>
    <message>
        <source>Finished %1.</source>
        <translation>%1 ist fertig.</translation>
    </message>
    <message>
        <source>It crashed or was killed %1 times without getting further. Its messages are in %2.</source>
        <translation>Er ist %1-mal abgestürzt oder abgebrochen worden, ohne weiterzukommen. Seine Meldungen stehen in %2.</translation>
    </message>
    <message>
        <source>%1: cannot be started: %2</source>
        <translation>%1: kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>in %1, at %2</source>
        <translation>in %1, um %2</translation>
    </message>
    <message>
        <source>The loss did not fall clearly at any rate, so none is suggested. Keep the automatic rate, or test again with a larger batch.</source>
        <translation>Der Loss ist bei keiner Rate deutlich gefallen, daher gibt es keinen Vorschlag. Behalten Sie die automatische Rate, oder testen Sie erneut mit einem größeren Batch.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. It takes %3.</source>
        <translation>--%1 kann nicht „%2“ sein. Möglich ist: %3.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Memory to predict</source>
        <translation>Speicher zur Vorhersage</translation>
    </message>
    <message>
        <source>Prediction time</source>
        <translation>Vorhersagezeit</translation>
    </message>
    <message>
        <source>The best run is in %1.</source>
        <translation>Der beste Lauf liegt in %1.</translation>
    </message>
    <message>
        <source>The sweep is paused. Go on with: headroom sweep --out %1</source>
        <translation>Die Suche ist pausiert. Weiter mit: headroom sweep --out %1</translation>
    </message>
    <message>
        <source>%1 %2 at step %3 of %4</source>
        <translation>%1 %2 bei Schritt %3 von %4</translation>
    </message>
    <message>
        <source>Searches for the best settings in a given time. Without --vary, it chooses what to vary. The same command resumes it.</source>
        <translation>Sucht in einer gegebenen Zeit die besten Einstellungen. Ohne --vary wählt es selbst, was variiert wird. Derselbe Befehl setzt die Suche fort.</translation>
    </message>
    <message>
        <source>cuda:N for another GPU, or several such as cuda:0,1 or cpu,cpu</source>
        <translation>cuda:N für eine andere GPU, oder mehrere wie cuda:0,1 oder cpu,cpu</translation>
    </message>
    <message>
        <source>This build&apos;s LibTorch has no c10d, so a run cannot have several ranks. Start one process, on one device.</source>
        <translation>Das LibTorch dieses Builds hat kein c10d, daher kann ein Lauf nicht mehrere Ränge haben. Starten Sie einen Prozess auf einem Gerät.</translation>
    </message>
    <message>
        <source>The ranks cannot meet at %1, port %2: %3</source>
        <translation>Die Ränge können sich nicht bei %1, Port %2 treffen: %3</translation>
    </message>
    <message>
        <source>The connection between the ranks has failed.</source>
        <translation>Die Verbindung zwischen den Rängen ist abgebrochen.</translation>
    </message>
    <message>
        <source>The environment variable %1 is “%2”, and must be a number from %3 to %4. To train in one process, unset WORLD_SIZE.</source>
        <translation>Die Umgebungsvariable %1 ist „%2“ und muss eine Zahl von %3 bis %4 sein. Entfernen Sie WORLD_SIZE, um in einem Prozess zu trainieren.</translation>
    </message>
    <message>
        <source>Rank %1 (process %2 on %3)</source>
        <translation>Rang %1 (Prozess %2 auf %3)</translation>
    </message>
    <message>
        <source>These ranks have not joined at %1, port %2: %3. Start the same command on every machine.</source>
        <translation>Diese Ränge haben sich nicht bei %1, Port %2 gemeldet: %3. Starten Sie denselben Befehl auf jedem Rechner.</translation>
    </message>
    <message>
        <source>%1 listens at %2 and this one at %3, so they cannot reach each other. Give --master-addr the first machine&apos;s IP address.</source>
        <translation>%1 lauscht an %2 und dieser an %3, daher erreichen sie einander nicht. Geben Sie bei --master-addr die IP-Adresse des ersten Rechners an.</translation>
    </message>
    <message>
        <source>%1 is lost: it was killed, has crashed, or is cut off.</source>
        <translation>%1 ist verloren: Er wurde beendet, ist abgestürzt oder nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1 cannot go on: %2</source>
        <translation>%1 kann nicht fortfahren: %2</translation>
    </message>
    <message>
        <source>%1 was interrupted.</source>
        <translation>%1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>%1: the first rank&apos;s machine cannot be reached: %2</source>
        <translation>%1: Der Rechner des ersten Rangs ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>The ranks cannot meet at %1, port %2: %3. Choose another MASTER_PORT.</source>
        <translation>Die Ränge können sich nicht bei %1, Port %2 treffen: %3. Wählen Sie einen anderen MASTER_PORT.</translation>
    </message>
    <message>
        <source>%1, with %2 ranks</source>
        <translation>%1, mit %2 Rängen</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Zu langsam</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>The best is %1, with %2 %3: %4.</source>
        <translation>Am besten ist %1, mit %2 %3: %4.</translation>
    </message>
    <message>
        <source>The best so far is %1, with %2 %3: %4.</source>
        <translation>Bisher am besten ist %1, mit %2 %3: %4.</translation>
    </message>
    <message>
        <source>On the test images it scores %1.</source>
        <translation>Auf den Testbildern erreicht er %1.</translation>
    </message>
    <message>
        <source>The same settings with different seeds gave %1, so differences up to %2 are noise.</source>
        <translation>Dieselben Einstellungen ergaben mit verschiedenen Seeds %1, Unterschiede bis %2 sind also Rauschen.</translation>
    </message>
    <message>
        <source>Within the noise of the best: %1.</source>
        <translation>Im Rauschen des besten: %1.</translation>
    </message>
    <message>
        <source>No time was left to try other seeds, so small differences may be noise.</source>
        <translation>Für andere Seeds blieb keine Zeit, kleine Unterschiede können also Rauschen sein.</translation>
    </message>
    <message>
        <source>%1: “%2” is not the name of a trial</source>
        <translation>%1: „%2“ ist nicht der Name eines Versuchs</translation>
    </message>
    <message>
        <source>%1: has changed since the sweep began, so new trials could not be compared with the old ones. Put it back as it was, or start another sweep.</source>
        <translation>%1: hat sich seit Beginn der Suche geändert, neue Versuche wären also nicht mit den alten vergleichbar. Stellen Sie den alten Stand wieder her, oder starten Sie eine neue Suche.</translation>
    </message>
    <message>
        <source>No trial could be trained. %1: %2</source>
        <translation>Kein Versuch ließ sich trainieren. %1: %2</translation>
    </message>
    <message>
        <source>%1 has no effect on this model, so there is no use in varying it.</source>
        <translation>%1 hat auf dieses Modell keine Wirkung, es zu variieren nützt also nichts.</translation>
    </message>
    <message>
        <source>One trial takes about %1, and the whole sweep has only %2. Give it more time, or the trials fewer steps.</source>
        <translation>Ein Versuch dauert etwa %1, und die ganze Suche hat nur %2. Geben Sie ihr mehr Zeit oder den Versuchen weniger Schritte.</translation>
    </message>
    <message>
        <source>To fit in the time, a trial takes %1 steps in place of the usual %2. The best settings for a longer run may differ.</source>
        <translation>Damit die Zeit reicht, hat ein Versuch %1 Schritte statt der üblichen %2. Für einen längeren Lauf können andere Einstellungen die besten sein.</translation>
    </message>
    <message>
        <source>%1: has too few images to hold any back, so trials cannot be compared.</source>
        <translation>%1: hat zu wenige Bilder, um welche zurückzuhalten, daher lassen sich Versuche nicht vergleichen.</translation>
    </message>
    <message>
        <source>%1 is varied twice. Give it one range, or one set.</source>
        <translation>%1 wird zweimal variiert. Geben Sie einen Bereich oder eine Menge an.</translation>
    </message>
    <message>
        <source>%1: holds a sweep that differs in: %2. Repeat its command to go on with it, or name another folder.</source>
        <translation>%1: enthält eine Suche, die abweicht in: %2. Wiederholen Sie ihren Befehl, um sie fortzusetzen, oder nennen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>It would take about %1, which is more than the whole sweep has.</source>
        <translation>Er würde etwa %1 dauern, mehr als die ganze Suche hat.</translation>
    </message>
    <message>
        <source>Its validation loss is not finite.</source>
        <translation>Sein Validierungs-Loss ist nicht endlich.</translation>
    </message>
    <message>
        <source>%1 cannot vary in a sweep, since all trials share their files, their length and their machine. Give it one value, as %1=…</source>
        <translation>%1 kann in einer Suche nicht variieren, da alle Versuche ihre Dateien, ihre Länge und ihren Rechner teilen. Geben Sie einen Wert an, als %1=…</translation>
    </message>
    <message>
        <source>“%1” is neither a rising range, such as lr=1e-4..1e-1, nor a set of several values, such as filters=8/16/32.</source>
        <translation>„%1“ ist weder ein steigender Bereich wie lr=1e-4..1e-1 noch eine Menge mehrerer Werte wie filters=8/16/32.</translation>
    </message>
    <message>
        <source>device lists %1 GPUs, and this machine has %2 ranks. Set device=auto.</source>
        <translation>device nennt %1 GPUs, und dieser Rechner hat %2 Ränge. Setzen Sie device=auto.</translation>
    </message>
    <message>
        <source>The run is paused after step %1, and nothing is lost. It can be resumed with any number of ranks.</source>
        <translation>Der Lauf ist nach Schritt %1 pausiert, und nichts ist verloren. Er lässt sich mit beliebig vielen Rängen fortsetzen.</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0.</source>
        <translation>--%1 nimmt eine Zahl ab 0.</translation>
    </message>
    <message>
        <source>Predicted:</source>
        <translation>Vorhergesagt:</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>a size such as 320x240, or the shorter side such as 256, from %1 to %2, or a scale such as 50%</source>
        <translation>eine Größe wie 320x240 oder die kürzere Seite wie 256, von %1 bis %2, oder ein Maßstab wie 50%</translation>
    </message>
    <message>
        <source>Most of its shapes are outlines, so they are learned as masks. To learn boxes instead, set task=%1, and to count the objects task=%2.</source>
        <translation>Die meisten Formen sind Umrisse und werden daher als Masken gelernt. Um stattdessen Boxen zu lernen, setzen Sie task=%1, und um die Objekte zu zählen, task=%2.</translation>
    </message>
    <message>
        <source>Boxes without an outline (%1) are neither learned from nor scored.</source>
        <translation>Boxen ohne Umriss (%1) werden weder gelernt noch bewertet.</translation>
    </message>
    <message>
        <source>%1: has ROIs on several slices of a stack. Save each slice as an image with a ROI set of its own</source>
        <translation>%1: hat ROIs auf mehreren Ebenen eines Stapels. Speichern Sie jede Ebene als Bild mit eigenem ROI-Satz</translation>
    </message>
    <message>
        <source>has lines or points (%1), which have no area and are left out</source>
        <translation>hat Linien oder Punkte (%1), die keine Fläche haben und ausgelassen werden</translation>
    </message>
    <message>
        <source>%1: is damaged, or no ROI of ImageJ. Save it again from the ROI Manager</source>
        <translation>%1: ist beschädigt oder kein ROI von ImageJ. Speichern Sie es erneut aus dem ROI Manager</translation>
    </message>
    <message>
        <source>Numbered objects, to tell apart and count</source>
        <translation>Nummerierte Objekte, zum Trennen und Zählen</translation>
    </message>
    <message>
        <source>%1: is a JPEG, which blurs the numbers of objects. Save it as PNG</source>
        <translation>%1: ist ein JPEG, das die Nummern der Objekte verwischt. Speichern Sie es als PNG</translation>
    </message>
    <message>
        <source>Its masks show classes and do not number their objects, so each connected area counts as one object. Those that touch are learned as one.</source>
        <translation>Die Masken zeigen Klassen und nummerieren ihre Objekte nicht, daher zählt jede zusammenhängende Fläche als ein Objekt. Objekte, die sich berühren, werden als eines gelernt.</translation>
    </message>
    <message>
        <source>Each object is outlined by itself, so the model learns to tell them apart. For merged masks set task=%1, and for boxes task=%2.</source>
        <translation>Jedes Objekt ist einzeln umrissen, daher lernt das Modell, sie zu trennen. Für zusammengeführte Masken setzen Sie task=%1, für Boxen task=%2.</translation>
    </message>
    <message>
        <source>ImageJ ROI sets</source>
        <translation>ROI-Sätze für ImageJ</translation>
    </message>
    <message>
        <source>%1 is too large for a preview. “Predict all” works through it by region.</source>
        <translation>%1 ist zu groß für eine Vorschau. „Alle vorhersagen“ arbeitet es Bereich für Bereich ab.</translation>
    </message>
    <message>
        <source>%1: has no predictions.jsonl. Name the folder that predict has written to.</source>
        <translation>%1: enthält keine predictions.jsonl. Nennen Sie den Ordner, in den predict geschrieben hat.</translation>
    </message>
    <message>
        <source>is cut short, or no JSON object. Write one object on each line, with null in place of NaN, or predict again</source>
        <translation>ist abgeschnitten oder kein JSON-Objekt. Schreiben Sie ein Objekt in jede Zeile, mit null statt NaN, oder sagen Sie erneut vorher</translation>
    </message>
    <message>
        <source>is damaged or cut short. Predict again</source>
        <translation>ist beschädigt oder abgeschnitten. Sagen Sie erneut vorher</translation>
    </message>
    <message>
        <source>has a frame that is no whole number from 0</source>
        <translation>hat als frame keine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>has no outlined objects. Predict with a model for task=instances</source>
        <translation>hat keine umrissenen Objekte. Verwenden Sie ein Modell für task=instances</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Major axis</source>
        <translation>Hauptachse</translation>
    </message>
    <message>
        <source>Minor axis</source>
        <translation>Nebenachse</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Rundheit</translation>
    </message>
    <message>
        <source>Circularity</source>
        <translation>Zirkularität</translation>
    </message>
    <message>
        <source>Centroid x</source>
        <translation>Schwerpunkt x</translation>
    </message>
    <message>
        <source>Centroid y</source>
        <translation>Schwerpunkt y</translation>
    </message>
    <message>
        <source>Mean of channel %1</source>
        <translation>Mittelwert von Kanal %1</translation>
    </message>
    <message>
        <source>%1: its images have several units (%2), so no one limit of the area suits them. Give the size of a pixel.</source>
        <translation>%1: Die Bilder haben mehrere Einheiten (%2), daher passt keine Flächengrenze zu allen. Geben Sie die Größe eines Pixels an.</translation>
    </message>
    <message>
        <source>“%1” is no size of a pixel. Give a number and nm, um, mm, cm, m or in, as in 0.65um.</source>
        <translation>„%1“ ist keine Pixelgröße. Geben Sie eine Zahl und nm, um, mm, cm, m oder in an, etwa 0.65um.</translation>
    </message>
    <message>
        <source>Right count</source>
        <translation>Richtige Anzahl</translation>
    </message>
    <message>
        <source>Predicted objects</source>
        <translation>Vorhergesagte Objekte</translation>
    </message>
    <message>
        <source>Labelled objects</source>
        <translation>Gelabelte Objekte</translation>
    </message>
    <message>
        <source>The objects are large, so the photographs are reduced and seen whole.</source>
        <translation>Die Objekte sind groß, daher werden die Fotos verkleinert und als Ganzes gesehen.</translation>
    </message>
    <message>
        <source>At this scale a typical object measures about %1 pixels, in images of any size.</source>
        <translation>In diesem Maßstab misst ein typisches Objekt etwa %1 Pixel, in Bildern jeder Größe.</translation>
    </message>
    <message>
        <source>Train on crops of %1 pixels. Larger objects are then never seen whole.</source>
        <translation>Mit Ausschnitten von %1 Pixeln trainieren. Größere Objekte sind dann nie ganz zu sehen.</translation>
    </message>
    <message>
        <source>Panoptic quality</source>
        <translation>Panoptische Qualität</translation>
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
        <translation>Zählfehler</translation>
    </message>
    <message>
        <source>Mask mAP50</source>
        <translation>Masken-mAP50</translation>
    </message>
    <message>
        <source>Mask mAP</source>
        <translation>Masken-mAP</translation>
    </message>
    <message>
        <source>Mask mAP75</source>
        <translation>Masken-mAP75</translation>
    </message>
    <message>
        <source>TP / (TP + FP + FN) at IoU 0.75</source>
        <translation>TP / (TP + FP + FN) bei IoU 0,75</translation>
    </message>
    <message>
        <source>TP / (TP + FP + FN) over IoUs</source>
        <translation>TP / (TP + FP + FN) über IoUs</translation>
    </message>
    <message>
        <source>F1 over IoUs</source>
        <translation>F1 über IoUs</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>Niedrigster Score</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>Kleinste Fläche</translation>
    </message>
    <message>
        <source>%1 right, %2 missed, %3 false, %4 merged, %5 split</source>
        <translation>%1 richtig, %2 übersehen, %3 falsch, %4 verschmolzen, %5 geteilt</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>übersehen</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>verschmolzen</translation>
    </message>
    <message>
        <source>split</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>--fps takes a number above 0.</source>
        <translation>--fps erwartet eine Zahl über 0.</translation>
    </message>
    <message>
        <source>Measuring:</source>
        <translation>Messen:</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Distance (%1)</source>
        <translation>Strecke (%1)</translation>
    </message>
    <message>
        <source>Mean speed (%1/s)</source>
        <translation>Mittleres Tempo (%1/s)</translation>
    </message>
    <message>
        <source>Places are smoothed over %1 s, and gaps of up to %2 s are filled. The tables and plots are in %3.</source>
        <translation>Orte werden über %1 s geglättet, und Lücken bis zu %2 s gefüllt. Die Tabellen und Diagramme liegen in %3.</translation>
    </message>
    <message>
        <source>Writes tables of what predict has found: the sizes of objects, and the speeds, distances and zones of tracks.</source>
        <translation>Schreibt Tabellen zu dem, was predict gefunden hat: die Größen von Objekten sowie Tempo, Abstände und Zonen von Spuren.</translation>
    </message>
    <message>
        <source>Tracks: %1</source>
        <translation>Spuren: %1</translation>
    </message>
    <message>
        <source>--%1 takes two parts with a comma between them.</source>
        <translation>--%1 erwartet zwei Teile mit einem Komma dazwischen.</translation>
    </message>
    <message>
        <source>--from goes only with --swap and --split.</source>
        <translation>--from gehört nur zu --swap und --split.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erstes Einzelbild</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letztes Einzelbild</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Einzelbilder</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Nearest track</source>
        <translation>Nächste Spur</translation>
    </message>
    <message>
        <source>Make one correction at a time, since each changes the tracks that the next speaks of.</source>
        <translation>Nehmen Sie eine Korrektur nach der anderen vor, da jede die Spuren ändert, von denen die nächste spricht.</translation>
    </message>
    <message>
        <source>Lists the tracks and their doubtful moments, corrects them, and writes them for other tools.</source>
        <translation>Listet die Spuren und ihre zweifelhaften Momente auf, korrigiert sie und schreibt sie für andere Programme.</translation>
    </message>
    <message>
        <source>“%1” was not expected. The only setting of track is animals=N.</source>
        <translation>„%1“ wurde nicht erwartet. Die einzige Einstellung von track ist animals=N.</translation>
    </message>
    <message>
        <source>Tracking:</source>
        <translation>Verfolgen:</translation>
    </message>
    <message>
        <source>Links the instances of a predictions.jsonl or a .slp file into tracks.</source>
        <translation>Verbindet die Instanzen einer predictions.jsonl oder einer .slp-Datei zu Spuren.</translation>
    </message>
    <message>
        <source>animals takes a whole number from 1. Leave it out if the number is unknown.</source>
        <translation>animals erwartet eine ganze Zahl ab 1. Lassen Sie es weg, wenn die Anzahl unbekannt ist.</translation>
    </message>
    <message>
        <source>Writing:</source>
        <translation>Schreiben:</translation>
    </message>
    <message>
        <source>Some frames show several animals (%1). Label every animal in a frame, since the others are learned as background.</source>
        <translation>Manche Einzelbilder zeigen mehrere Tiere (%1). Labeln Sie jedes Tier eines Bildes, da die übrigen als Hintergrund gelernt werden.</translation>
    </message>
    <message>
        <source>SLEAP file</source>
        <translation>SLEAP-Datei</translation>
    </message>
    <message>
        <source>MOTChallenge text</source>
        <translation>MOTChallenge-Text</translation>
    </message>
    <message>
        <source>Video with trails</source>
        <translation>Video mit Spuren</translation>
    </message>
    <message>
        <source>%1: is not the frame after %2. To be tracked, the images of a folder must be the evenly numbered frames of one video.</source>
        <translation>%1: ist nicht das Einzelbild nach %2. Zum Verfolgen müssen die Bilder eines Ordners die gleichmäßig nummerierten Einzelbilder eines Videos sein.</translation>
    </message>
    <message>
        <source>A model for task=%1 finds nothing that could be tracked. Train one for poses, detection or instances.</source>
        <translation>Ein Modell für task=%1 findet nichts, was sich verfolgen ließe. Trainieren Sie eines für Posen, Erkennung oder Instanzen.</translation>
    </message>
    <message>
        <source>A camera&apos;s frames are not kept, so trails cannot be drawn on them. Write “drawn” instead.</source>
        <translation>Die Bilder einer Kamera werden nicht aufbewahrt, daher lassen sich keine Spuren darauf zeichnen. Schreiben Sie stattdessen „drawn“.</translation>
    </message>
    <message>
        <source>The videos that are finished are kept in %1. Predict the same again to go on with the others.</source>
        <translation>Die fertigen Videos bleiben in %1 erhalten. Starten Sie dieselbe Vorhersage erneut, um mit den übrigen fortzufahren.</translation>
    </message>
    <message>
        <source>DeepLabCut table</source>
        <translation>DeepLabCut-Tabelle</translation>
    </message>
    <message>
        <source>This processor is very slow in bf16. Set precision=auto.</source>
        <translation>Dieser Prozessor ist in bf16 sehr langsam. Setzen Sie precision=auto.</translation>
    </message>
    <message>
        <source>This processor is faster in bf16, which leaves time for more steps.</source>
        <translation>Dieser Prozessor ist in bf16 schneller, so bleibt Zeit für mehr Schritte.</translation>
    </message>
    <message>
        <source>Some of these trials would be scored by %1 and others by %2, so they cannot be compared. Vary among models of one kind.</source>
        <translation>Manche dieser Versuche würden nach %1 bewertet und andere nach %2, sie sind also nicht vergleichbar. Variieren Sie unter Modellen einer Art.</translation>
    </message>
    <message>
        <source>At this scale an animal is about %1 pixels long. Training takes crops around the animals.</source>
        <translation>In diesem Maßstab ist ein Tier etwa %1 Pixel lang. Das Training nimmt Ausschnitte um die Tiere.</translation>
    </message>
    <message>
        <source>The frames show several animals, so the model finds each one&apos;s centre, and its keypoints from there.</source>
        <translation>Die Einzelbilder zeigen mehrere Tiere, daher findet das Modell die Mitte eines jeden und von dort seine Keypoints.</translation>
    </message>
    <message>
        <source>The animals seem to be seen from above, so the frames are rotated freely.</source>
        <translation>Die Tiere sind offenbar von oben zu sehen, daher werden die Einzelbilder frei gedreht.</translation>
    </message>
    <message>
        <source>names of keypoints, such as feeder,corner</source>
        <translation>Namen von Keypoints, etwa feeder,corner</translation>
    </message>
    <message>
        <source>These keypoints are never labelled on an animal, so they are taken for landmarks of the arena and are not learned: %1.</source>
        <translation>Diese Keypoints sind nie an einem Tier gelabelt, gelten daher als Landmarken der Arena und werden nicht gelernt: %1.</translation>
    </message>
    <message>
        <source>OKS mAP</source>
        <translation>OKS-mAP</translation>
    </message>
    <message>
        <source>Fraction of predictions that are no animal</source>
        <translation>Anteil der Vorhersagen, die kein Tier sind</translation>
    </message>
    <message>
        <source>OKS mAP50</source>
        <translation>OKS-mAP50</translation>
    </message>
    <message>
        <source>OKS mAP75</source>
        <translation>OKS-mAP75</translation>
    </message>
    <message>
        <source>%1 names “%2”, which is no keypoint. The nearest is “%3”.</source>
        <translation>%1 nennt „%2“, was kein Keypoint ist. Am nächsten liegt „%3“.</translation>
    </message>
    <message>
        <source>%1 names “%2” twice.</source>
        <translation>%1 nennt „%2“ zweimal.</translation>
    </message>
    <message>
        <source>The labelled frames show up to %1 animals, and the model predicts one. It misses the others, and its prediction may mix animals. The errors count both. To find them all, train with model=auto.</source>
        <translation>Die gelabelten Einzelbilder zeigen bis zu %1 Tiere, und das Modell sagt eines vorher. Es übersieht die anderen, und seine Vorhersage kann Tiere vermischen. Die Fehler zählen beides mit. Um alle zu finden, trainieren Sie mit model=auto.</translation>
    </message>
    <message>
        <source>Animals missed: %1, false: %2</source>
        <translation>Übersehene Tiere: %1, falsche: %2</translation>
    </message>
    <message>
        <source>Lowest OKS %1</source>
        <translation>Niedrigste OKS %1</translation>
    </message>
    <message>
        <source>%1: was written by a later Headroom. Update this one.</source>
        <translation>%1: stammt von einem neueren Headroom. Aktualisieren Sie dieses.</translation>
    </message>
    <message>
        <source>%1: is damaged. Restore it, or remove it to go back to the uncorrected tracks.</source>
        <translation>%1: ist beschädigt. Stellen Sie die Datei wieder her, oder entfernen Sie sie, um zu den unkorrigierten Spuren zurückzukehren.</translation>
    </message>
    <message>
        <source>has several instances, but no tracks. Track these predictions first</source>
        <translation>hat mehrere Instanzen, aber keine Spuren. Verfolgen Sie diese Vorhersagen zuerst</translation>
    </message>
    <message>
        <source>has two instances in one track. Track these predictions again</source>
        <translation>hat zwei Instanzen in einer Spur. Verfolgen Sie diese Vorhersagen erneut</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>%1: has no list of zones. Write it like this: %2</source>
        <translation>%1: hat keine Liste von Zonen. Schreiben Sie sie so: %2</translation>
    </message>
    <message>
        <source>%1: zone %2 needs a name of its own, and a polygon, a rectangle or a circle. Write it like this: %3</source>
        <translation>%1: Zone %2 braucht einen eigenen Namen sowie ein Polygon, ein Rechteck oder einen Kreis. Schreiben Sie sie so: %3</translation>
    </message>
    <message>
        <source>%1: has more than %2 animals in a frame, so only the distance to the nearest is listed.</source>
        <translation>%1: hat mehr als %2 Tiere in einem Einzelbild, daher wird nur der Abstand zum nächsten aufgeführt.</translation>
    </message>
    <message>
        <source>%1 is measured in %2, and %3 in %4. Give all videos a scale in one unit.</source>
        <translation>%1 wird in %2 gemessen und %3 in %4. Geben Sie allen Videos einen Maßstab in einer Einheit.</translation>
    </message>
    <message>
        <source>%1: holds the predictions of separate images. If they are the frames of a video, track them first.</source>
        <translation>%1: enthält die Vorhersagen einzelner Bilder. Wenn es die Einzelbilder eines Videos sind, verfolgen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1: has no keypoint “%2”. Its keypoints are: %3.</source>
        <translation>%1: hat keinen Keypoint „%2“. Die Keypoints sind: %3.</translation>
    </message>
    <message>
        <source>%1: the time of frame %2 is unknown, since its video has none or is not at hand. Give the frames per second, as with --fps 30.</source>
        <translation>%1: Die Zeit von Einzelbild %2 ist unbekannt, da das Video keine hat oder nicht vorliegt. Geben Sie die Bilder pro Sekunde an, etwa mit --fps 30.</translation>
    </message>
    <message>
        <source>%1: frame %2 is no later than the one before it. Give the frames per second, as with --fps 30.</source>
        <translation>%1: Einzelbild %2 liegt nicht später als das vorige. Geben Sie die Bilder pro Sekunde an, etwa mit --fps 30.</translation>
    </message>
    <message>
        <source>does not follow the frame before it. A file must hold one video, with its frames in rising order</source>
        <translation>folgt nicht auf das vorige Einzelbild. Eine Datei muss ein Video enthalten, mit Einzelbildern in aufsteigender Folge</translation>
    </message>
    <message>
        <source>has no points, boxes or objects. Predict with a model for poses, detection or instances</source>
        <translation>hat keine Punkte, Boxen oder Objekte. Verwenden Sie ein Modell für Posen, Erkennung oder Instanzen</translation>
    </message>
    <message>
        <source>does not have one track for each instance</source>
        <translation>hat nicht für jede Instanz eine Spur</translation>
    </message>
    <message>
        <source>has another number of keypoints than the poses before it</source>
        <translation>hat eine andere Zahl von Keypoints als die Posen davor</translation>
    </message>
    <message>
        <source>has a coordinate that is missing, no number or far too large</source>
        <translation>hat eine Koordinate, die fehlt, keine Zahl oder viel zu groß ist</translation>
    </message>
    <message>
        <source>%1: holds no predictions</source>
        <translation>%1: enthält keine Vorhersagen</translation>
    </message>
    <message>
        <source>%1: has no track “%2”.</source>
        <translation>%1: hat keine Spur „%2“.</translation>
    </message>
    <message>
        <source>%1: has no correction to undo.</source>
        <translation>%1: hat keine Korrektur, die sich zurücknehmen ließe.</translation>
    </message>
    <message>
        <source>Choose two tracks first.</source>
        <translation>Wählen Sie zuerst zwei Spuren.</translation>
    </message>
    <message>
        <source>Choose a track first.</source>
        <translation>Wählen Sie zuerst eine Spur.</translation>
    </message>
    <message>
        <source>Both tracks have ended by frame %1, so a swap after it changes nothing.</source>
        <translation>Beide Spuren enden bis Einzelbild %1, ein Tausch danach ändert also nichts.</translation>
    </message>
    <message>
        <source>The track “%1” can be split from frame %2 to %3.</source>
        <translation>Die Spur „%1“ lässt sich von Einzelbild %2 bis %3 teilen.</translation>
    </message>
    <message>
        <source>Both tracks are in frame %1, so they cannot be one animal. Split or delete the wrong part first.</source>
        <translation>Beide Spuren sind in Einzelbild %1, können also nicht ein Tier sein. Teilen oder löschen Sie zuerst den falschen Teil.</translation>
    </message>
    <message>
        <source>“%1” is a number, or the name of another track. Choose another name.</source>
        <translation>„%1“ ist eine Zahl oder der Name einer anderen Spur. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1: has been corrected elsewhere meanwhile. Open it again.</source>
        <translation>%1: wurde inzwischen anderswo korrigiert. Öffnen Sie den Ordner erneut.</translation>
    </message>
    <message>
        <source>has no instances to track</source>
        <translation>hat keine Instanzen zum Verfolgen</translation>
    </message>
    <message>
        <source>has several skeletons in one video. Save each kind of animal in a file of its own</source>
        <translation>hat mehrere Skelette in einem Video. Speichern Sie jede Tierart in einer eigenen Datei</translation>
    </message>
    <message>
        <source>These predictions do not name their video.</source>
        <translation>Diese Vorhersagen nennen ihr Video nicht.</translation>
    </message>
    <message>
        <source>%1: has no frame %2, so it is not the video that was predicted.</source>
        <translation>%1: hat kein Einzelbild %2 und ist daher nicht das Video der Vorhersagen.</translation>
    </message>
    <message>
        <source>%1: has no poses, which SLEAP&apos;s and DeepLabCut&apos;s files need. MOTChallenge text takes boxes.</source>
        <translation>%1: hat keine Posen, die die Dateien von SLEAP und DeepLabCut brauchen. MOTChallenge-Text nimmt Boxen auf.</translation>
    </message>
    <message>
        <source>%1: is not the folder of a label project. “headroom project new” makes one.</source>
        <translation>%1: ist nicht der Ordner eines Labelprojekts. „headroom project new“ legt eines an.</translation>
    </message>
    <message>
        <source>%1: is no image of the project. A frame is named as in video.mp4#120.</source>
        <translation>%1: ist kein Bild des Projekts. Ein Einzelbild heißt etwa video.mp4#120.</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>Labels: %1</translation>
    </message>
    <message>
        <source>Images: %1. With labels: %2. Complete: %3.</source>
        <translation>Bilder: %1. Mit Labels: %2. Vollständig: %3.</translation>
    </message>
    <message>
        <source>A project for poses takes --keypoints, and any other takes --classes.</source>
        <translation>Ein Projekt für Posen nimmt --keypoints, jedes andere --classes.</translation>
    </message>
    <message>
        <source>%1: does not hold the files of %2.</source>
        <translation>%1: enthält die Dateien von %2 nicht.</translation>
    </message>
    <message>
        <source>--keep takes “project” or “source”.</source>
        <translation>--keep nimmt „project“ oder „source“.</translation>
    </message>
    <message>
        <source>%1: its history has no further step.</source>
        <translation>%1: sein Verlauf hat keinen weiteren Schritt.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Predicting:</source>
        <translation>Vorhersage:</translation>
    </message>
    <message>
        <source>Images with new proposals: %1</source>
        <translation>Bilder mit neuen Vorschlägen: %1</translation>
    </message>
    <message>
        <source>--count takes a whole number above 0.</source>
        <translation>--count nimmt eine ganze Zahl über 0.</translation>
    </message>
    <message>
        <source>Label next:</source>
        <translation>Als Nächstes labeln:</translation>
    </message>
    <message>
        <source>Probably wrong:</source>
        <translation>Wahrscheinlich falsch:</translation>
    </message>
    <message>
        <source>Starts a label project over images, videos or a dataset. data=PROJECT trains on it.</source>
        <translation>Beginnt ein Labelprojekt mit Bildern, Videos oder einem Datensatz. data=PROJECT trainiert damit.</translation>
    </message>
    <message>
        <source>Adds images, videos or a dataset to a label project.</source>
        <translation>Fügt einem Labelprojekt Bilder, Videos oder einen Datensatz hinzu.</translation>
    </message>
    <message>
        <source>Shows how much is labelled, the conflicts, and the score of each round.</source>
        <translation>Zeigt, wie viel gelabelt ist, die Konflikte und die Bewertung jeder Runde.</translation>
    </message>
    <message>
        <source>Lists what to label next, and the labels that are probably wrong.</source>
        <translation>Nennt, was als Nächstes zu labeln ist, und die wahrscheinlich falschen Labels.</translation>
    </message>
    <message>
        <source>Fine-tunes the project&apos;s model for under a minute, and stores its proposals.</source>
        <translation>Trainiert das Modell des Projekts knapp eine Minute weiter und speichert seine Vorschläge.</translation>
    </message>
    <message>
        <source>Stores the proposals of the project&apos;s last model, or of a run.</source>
        <translation>Speichert die Vorschläge des letzten Modells des Projekts oder eines Laufs.</translation>
    </message>
    <message>
        <source>Adds, renames, merges or deletes classes, or changes the skeleton.</source>
        <translation>Fügt Klassen hinzu, benennt sie um, vereint oder löscht sie, oder ändert das Skelett.</translation>
    </message>
    <message>
        <source>Takes in new and moved files, and merges the changes of a source dataset.</source>
        <translation>Übernimmt neue und verschobene Dateien und die Änderungen eines Quelldatensatzes.</translation>
    </message>
    <message>
        <source>Settles the conflicts of these images, or of all.</source>
        <translation>Löst die Konflikte dieser Bilder oder aller.</translation>
    </message>
    <message>
        <source>Says where the project&apos;s images have moved to.</source>
        <translation>Gibt an, wohin die Bilder des Projekts verschoben wurden.</translation>
    </message>
    <message>
        <source>Takes the last edit back, or makes it again.</source>
        <translation>Macht die letzte Änderung rückgängig oder wiederholt sie.</translation>
    </message>
    <message>
        <source>%1: its masks have only the values 0 and 255, and to this model 255 means “ignore”. Save them with the model&apos;s values: %2.</source>
        <translation>%1: seine Masken haben nur die Werte 0 und 255, und für dieses Modell heißt 255 „ignorieren“. Speichern Sie sie mit den Werten des Modells: %2.</translation>
    </message>
    <message>
        <source>%1: only images that are set aside for validation have labels. Label some others too.</source>
        <translation>%1: nur Bilder, die für die Validierung zurückgelegt sind, haben Labels. Labeln Sie auch einige andere.</translation>
    </message>
    <message>
        <source>%1: no labelled images were found. Headroom reads a folder per class, images/ beside masks/, and the files of Pascal VOC, COCO, YOLO, LabelMe, CVAT, TensorFlow, DeepLabCut, SLEAP and LEAP, among others. Name the folder that holds both images and labels, or start a label project over it.</source>
        <translation>%1: keine gelabelten Bilder gefunden. Headroom liest unter anderem einen Ordner je Klasse, images/ neben masks/ und die Dateien von Pascal VOC, COCO, YOLO, LabelMe, CVAT, TensorFlow, DeepLabCut, SLEAP und LEAP. Geben Sie den Ordner an, der sowohl Bilder als auch Labels enthält, oder beginnen Sie damit ein Labelprojekt.</translation>
    </message>
    <message>
        <source>Images with a conflict (%1) are left out until you settle it.</source>
        <translation>Bilder mit einem Konflikt (%1) bleiben unberücksichtigt, bis Sie ihn lösen.</translation>
    </message>
    <message>
        <source>%1: is labelled for the task “%2”, not “%3”. “headroom convert” writes its labels in a format that may serve both.</source>
        <translation>%1: ist für die Aufgabe „%2“ gelabelt, nicht für „%3“. „headroom convert“ schreibt die Labels in einem Format, das beiden dienen kann.</translation>
    </message>
    <message>
        <source>Frames that may lack an animal (%1) are left out until you mark them as complete.</source>
        <translation>Einzelbilder, in denen ein Tier fehlen könnte (%1), bleiben unberücksichtigt, bis Sie sie als vollständig markieren.</translation>
    </message>
    <message>
        <source>%1: no image or area is marked as complete, so nothing is known to be background. Mark one in which every object is labelled.</source>
        <translation>%1: kein Bild und kein Bereich ist als vollständig markiert, also ist nichts als Hintergrund bekannt. Markieren Sie eines, in dem jedes Objekt gelabelt ist.</translation>
    </message>
    <message>
        <source>In images that are not complete (%1), the rest is written as a crowd. A tool that knows no crowds takes it for background.</source>
        <translation>In unvollständigen Bildern (%1) wird der Rest als Crowd geschrieben. Ein Programm, das keine Crowds kennt, hält ihn für Hintergrund.</translation>
    </message>
    <message>
        <source>In images that are not complete (%1), what has no label is ignored.</source>
        <translation>In unvollständigen Bildern (%1) wird ignoriert, was kein Label hat.</translation>
    </message>
    <message>
        <source>%1: has no labels to learn from yet.</source>
        <translation>%1: hat noch keine Labels zum Lernen.</translation>
    </message>
    <message>
        <source>A class or keypoint needs a name.</source>
        <translation>Eine Klasse oder ein Keypoint braucht einen Namen.</translation>
    </message>
    <message>
        <source>The project has no class or keypoint “%1”. It has: %2.</source>
        <translation>Das Projekt hat keine Klasse und keinen Keypoint „%1“. Es hat: %2.</translation>
    </message>
    <message>
        <source>“%1” is the background, which stays the first class. Others can be merged into it.</source>
        <translation>„%1“ ist der Hintergrund und bleibt die erste Klasse. Andere lassen sich mit ihm vereinen.</translation>
    </message>
    <message>
        <source>Only two different keypoints can be joined.</source>
        <translation>Nur zwei verschiedene Keypoints lassen sich verbinden.</translation>
    </message>
    <message>
        <source>The project has “%1” already.</source>
        <translation>Das Projekt hat „%1“ bereits.</translation>
    </message>
    <message>
        <source>A mask can have %1 classes at most.</source>
        <translation>Eine Maske kann höchstens %1 Klassen haben.</translation>
    </message>
    <message>
        <source>add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>move “%1”</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>change the skeleton</source>
        <translation>Skelett ändern</translation>
    </message>
    <message>
        <source>The model takes %1% of “%2” for another class.</source>
        <translation>Das Modell hält %1 % von „%2“ für eine andere Klasse.</translation>
    </message>
    <message>
        <source>The model takes “%1” for “%2”.</source>
        <translation>Das Modell hält „%1“ für „%2“.</translation>
    </message>
    <message>
        <source>The model finds a “%1” that has no label.</source>
        <translation>Das Modell findet ein Objekt „%1“ ohne Label.</translation>
    </message>
    <message>
        <source>add an object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>change an object</source>
        <translation>Objekt ändern</translation>
    </message>
    <message>
        <source>delete an object</source>
        <translation>Objekt löschen</translation>
    </message>
    <message>
        <source>copy labels</source>
        <translation>Labels kopieren</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>give a class</source>
        <translation>Klasse zuweisen</translation>
    </message>
    <message>
        <source>accept a proposal</source>
        <translation>Vorschlag annehmen</translation>
    </message>
    <message>
        <source>reject a proposal</source>
        <translation>Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>accept all proposals</source>
        <translation>alle Vorschläge annehmen</translation>
    </message>
    <message>
        <source>reject all proposals</source>
        <translation>alle Vorschläge ablehnen</translation>
    </message>
    <message>
        <source>mark as complete</source>
        <translation>als vollständig markieren</translation>
    </message>
    <message>
        <source>mark as not complete</source>
        <translation>als unvollständig markieren</translation>
    </message>
    <message>
        <source>clear an image</source>
        <translation>Bild leeren</translation>
    </message>
    <message>
        <source>settle a conflict</source>
        <translation>Konflikt lösen</translation>
    </message>
    <message>
        <source>%1: the training images show fewer than two classes. Label some of another, or of the background.</source>
        <translation>%1: die Trainingsbilder zeigen weniger als zwei Klassen. Labeln Sie etwas von einer anderen oder vom Hintergrund.</translation>
    </message>
    <message>
        <source>%1: a model is learning from this project already.</source>
        <translation>%1: ein Modell lernt bereits aus diesem Projekt.</translation>
    </message>
    <message>
        <source>%1: no model has learned from this project yet.</source>
        <translation>%1: noch kein Modell hat aus diesem Projekt gelernt.</translation>
    </message>
    <message>
        <source>%1: is a label project itself. Open it, or copy its folder.</source>
        <translation>%1: ist selbst ein Labelprojekt. Öffnen Sie es, oder kopieren Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>New files: %1. Found elsewhere: %2. Images with merged labels: %3. New conflicts: %4.</source>
        <translation>Neue Dateien: %1. Anderswo gefunden: %2. Bilder mit übernommenen Labels: %3. Neue Konflikte: %4.</translation>
    </message>
    <message>
        <source>%1: has no labels that would tell the task. Name it with --task.</source>
        <translation>%1: hat keine Labels, aus denen sich die Aufgabe ergibt. Geben Sie sie mit --task an.</translation>
    </message>
    <message>
        <source>%1: is a model for the task “%2”, and the project is for “%3”.</source>
        <translation>%1: ist ein Modell für die Aufgabe „%2“, das Projekt ist für „%3“.</translation>
    </message>
    <message>
        <source>%1: has learned “%2”, which the project does not have. Add that, or let the model learn again.</source>
        <translation>%1: hat „%2“ gelernt, was das Projekt nicht hat. Fügen Sie es hinzu, oder lassen Sie das Modell erneut lernen.</translation>
    </message>
    <message>
        <source>Label a few images, and let the model learn from them.</source>
        <translation>Labeln Sie einige Bilder, und lassen Sie das Modell daraus lernen.</translation>
    </message>
    <message>
        <source>There is no score yet, since no validation image has labels. The suggestions include some.</source>
        <translation>Es gibt noch keine Bewertung, da kein Validierungsbild Labels hat. Unter den empfohlenen Bildern sind welche.</translation>
    </message>
    <message>
        <source>More labels still pay: from %1 to %2 of them, the score went from %3 to %4.</source>
        <translation>Weitere Labels lohnen sich noch: von %1 auf %2 Labels ging die Bewertung von %3 auf %4.</translation>
    </message>
    <message>
        <source>More labels have stopped paying: from %1 to %2 of them, the score went from %3 to %4. A longer training may gain more.</source>
        <translation>Weitere Labels lohnen sich nicht mehr: von %1 auf %2 Labels ging die Bewertung von %3 auf %4. Ein längeres Training bringt vielleicht mehr.</translation>
    </message>
    <message>
        <source>Label half as many again and learn once more, to see whether more labels pay.</source>
        <translation>Labeln Sie noch halb so viele dazu und lernen Sie erneut, um zu sehen, ob sich weitere Labels lohnen.</translation>
    </message>
    <message>
        <source>merge the source&apos;s changes</source>
        <translation>Änderungen der Quelle übernehmen</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>Zur Validierung</translation>
    </message>
    <message>
        <source>Unlike the rest</source>
        <translation>Anders als der Rest</translation>
    </message>
    <message>
        <source>Model is unsure</source>
        <translation>Modell unsicher</translation>
    </message>
    <message>
        <source>Track jumps</source>
        <translation>Spur springt</translation>
    </message>
    <message>
        <source>The label project has no file of the number %1.</source>
        <translation>Das Labelprojekt hat keine Datei mit der Nummer %1.</translation>
    </message>
    <message>
        <source>%1: the disk is full, so the last change was not made. All before it is safe. Free some space, and try again.</source>
        <translation>%1: der Datenträger ist voll, daher wurde die letzte Änderung nicht ausgeführt. Alles davor ist sicher. Schaffen Sie Platz, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1: is damaged (%2). Every run that was trained on it has a copy.</source>
        <translation>%1: ist beschädigt (%2). Jeder Lauf, der damit trainiert wurde, hat eine Kopie.</translation>
    </message>
    <message>
        <source>%1: cannot be read or written (%2). Nothing in it was changed.</source>
        <translation>%1: kann nicht gelesen oder geschrieben werden (%2). Nichts darin wurde geändert.</translation>
    </message>
    <message>
        <source>%1: is no label project of Headroom&apos;s.</source>
        <translation>%1: ist kein Labelprojekt von Headroom.</translation>
    </message>
    <message>
        <source>%1: is a label project of format %2, and this Headroom knows formats up to %3. Update Headroom to open it.</source>
        <translation>%1: ist ein Labelprojekt im Format %2, und dieses Headroom kennt Formate bis %3. Aktualisieren Sie Headroom, um es zu öffnen.</translation>
    </message>
    <message>
        <source>Another window has just changed these labels, so your last edit was not made. The labels are now shown as they are.</source>
        <translation>Ein anderes Fenster hat diese Labels eben geändert, daher wurde Ihre letzte Änderung nicht ausgeführt. Jetzt ist der aktuelle Stand zu sehen.</translation>
    </message>
    <message>
        <source>%1: ends before frame %2</source>
        <translation>%1: endet vor Einzelbild %2</translation>
    </message>
    <message>
        <source>%1: has changed since the label project last saw it. “headroom project update” or the window takes it in</source>
        <translation>%1: hat sich geändert, seit das Labelprojekt es zuletzt gesehen hat. „headroom project update“ oder das Fenster übernimmt es</translation>
    </message>
    <message>
        <source>A record of the label project is damaged. Every run that was trained on the project has a copy of its labels.</source>
        <translation>Ein Eintrag des Labelprojekts ist beschädigt. Jeder Lauf, der mit dem Projekt trainiert wurde, hat eine Kopie seiner Labels.</translation>
    </message>
    <message>
        <source>%1: the label project&apos;s images are no longer here. Their labels are safe. Name their new place with “headroom project relink”, or open the project in the window.</source>
        <translation>%1: die Bilder des Labelprojekts sind nicht mehr hier. Ihre Labels sind sicher. Geben Sie den neuen Ort mit „headroom project relink“ an, oder öffnen Sie das Projekt im Fenster.</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Drag an object or its handles. A number gives it another class, and X deletes it.</source>
        <translation>Ziehen Sie ein Objekt oder seine Griffe. Eine Ziffer gibt ihm eine andere Klasse, X löscht es.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Drag to draw a box, and click one to change it. X deletes or rejects the one under the pointer.</source>
        <translation>Ziehen zeichnet eine Box, ein Klick wählt eine zum Ändern. X löscht die unter dem Zeiger oder lehnt sie ab.</translation>
    </message>
    <message>
        <source>Mark an area as complete</source>
        <translation>Bereich als vollständig markieren</translation>
    </message>
    <message>
        <source>Drag over an area in which all is labelled, also what its edges cut. The rest of it is background.</source>
        <translation>Ziehen Sie über einen Bereich, in dem alles gelabelt ist, auch was seine Ränder schneiden. Der Rest darin ist Hintergrund.</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>Click the keypoints in order, or drag one. A right click hides it, S skips it, and Shift drags the animal.</source>
        <translation>Klicken Sie die Keypoints der Reihe nach, oder ziehen Sie einen. Rechtsklick verdeckt ihn, S überspringt ihn, Umschalt zieht das Tier.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Draw around it in one stroke, or click its corners and then the first again.</source>
        <translation>Umfahren Sie es in einem Zug, oder klicken Sie seine Ecken und dann wieder die erste.</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Paint with the chosen class. [ and ] change the size.</source>
        <translation>Malen Sie mit der gewählten Klasse. [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Take labels away. [ and ] change the size.</source>
        <translation>Entfernen Sie Labels. [ und ] ändern die Größe.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill an enclosed or a proposed area, or an object&apos;s holes.</source>
        <translation>Ein Klick füllt eine umschlossene oder vorgeschlagene Fläche oder die Löcher eines Objekts.</translation>
    </message>
    <message>
        <source>%1: holds no new image or video that can be read.</source>
        <translation>%1: enthält kein neues lesbares Bild oder Video.</translation>
    </message>
    <message>
        <source>%1: belongs to the project through another source</source>
        <translation>%1: gehört über eine andere Quelle zum Projekt</translation>
    </message>
    <message>
        <source>%1: YOLO has no areas to ignore, so it would take all that is not labelled in %2 for background. Complete such images, leave them out with exclude=, or convert to COCO.</source>
        <translation>%1: YOLO kennt keine zu ignorierenden Bereiche und hielte daher alles, was in %2 nicht gelabelt ist, für Hintergrund. Stellen Sie solche Bilder fertig, lassen Sie sie mit exclude= aus, oder konvertieren Sie nach COCO.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images and their labels are in %1.</source>
        <translation>
            <numerusform>%Ln Bild und seine Labels liegen in %1.</numerusform>
            <numerusform>%Ln Bilder und ihre Labels liegen in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checkpoint of step %1, on %Ln images, of which it was trained on %2:</source>
        <translation>
            <numerusform>Der Checkpoint von Schritt %1, auf %Ln Bild, davon %2 aus dem Training:</numerusform>
            <numerusform>Der Checkpoint von Schritt %1, auf %Ln Bildern, davon %2 aus dem Training:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images for the task “%1”, in the format “%2”:</source>
        <translation>
            <numerusform>%Ln Bild für die Aufgabe „%1“, im Format „%2“:</numerusform>
            <numerusform>%Ln Bilder für die Aufgabe „%1“, im Format „%2“:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Objects: %1, in %Ln images</source>
        <translation>
            <numerusform>Objekte: %1, in %Ln Bild</numerusform>
            <numerusform>Objekte: %1, in %Ln Bildern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln steps take about %1.</source>
        <translation>
            <numerusform>%Ln Schritt dauert etwa %1.</numerusform>
            <numerusform>Seine %Ln Schritte dauern etwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Training %1 (%2 parameters) at %3×%4 for %Ln steps on %5.</source>
        <translation>
            <numerusform>Training von %1 (%2 Parameter) bei %3×%4 für %Ln Schritt auf %5.</numerusform>
            <numerusform>Training von %1 (%2 Parameter) bei %3×%4 für %Ln Schritte auf %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tracks: %1, over %Ln frames, in %2</source>
        <translation>
            <numerusform>Spuren: %1, über %Ln Einzelbild, in %2</numerusform>
            <numerusform>Spuren: %1, über %Ln Einzelbilder, in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>has the value “%1” in %Ln pixels, and all masks together in %2. It is kept as a class; if it is a slip, merge it with rename=%1:%3</source>
        <translation>
            <numerusform>hat den Wert „%1“ in %Ln Pixel, alle Masken zusammen in %2. Er bleibt als Klasse erhalten; ist er ein Versehen, vereinen Sie die Klassen mit rename=%1:%3</numerusform>
            <numerusform>hat den Wert „%1“ in %Ln Pixeln, alle Masken zusammen in %2. Er bleibt als Klasse erhalten; ist er ein Versehen, vereinen Sie die Klassen mit rename=%1:%3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: has %Ln pages, but its image has %2</source>
        <translation>
            <numerusform>%1: hat %Ln Seite, das zugehörige Bild aber %2</numerusform>
            <numerusform>%1: hat %Ln Seiten, das zugehörige Bild aber %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are %Ln numbers, where a box has a class and four more</source>
        <translation>
            <numerusform>hier steht %Ln Zahl, eine Box hat aber eine Klasse und vier weitere</numerusform>
            <numerusform>hier stehen %Ln Zahlen, eine Box hat aber eine Klasse und vier weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln numbers follow the box, where %1 keypoints have %2</source>
        <translation>
            <numerusform>auf die Box folgt %Ln Zahl, %1 Keypoints haben aber %2</numerusform>
            <numerusform>auf die Box folgen %Ln Zahlen, %1 Keypoints haben aber %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its %1 frames could be read.</source>
        <translation>
            <numerusform>Nur %Ln der %1 Frames konnte gelesen werden.</numerusform>
            <numerusform>Nur %Ln der %1 Frames konnten gelesen werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The prediction was cut short. Its first %Ln results are in %1.</source>
        <translation>
            <numerusform>Die Vorhersage wurde abgebrochen. %Ln Ergebnis steht in %1.</numerusform>
            <numerusform>Die Vorhersage wurde abgebrochen. Ihre ersten %Ln Ergebnisse stehen in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model puts “%1” %Ln pixels away.</source>
        <translation>
            <numerusform>Das Modell setzt „%1“ %Ln Pixel entfernt.</numerusform>
            <numerusform>Das Modell setzt „%1“ %Ln Pixel entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of the %1 ranks have work, since they share out a batch of %2 in groups of %3. A larger batch or a smaller norm_group would use all.</source>
        <translation>
            <numerusform>Nur %Ln der %1 Ränge hat Arbeit, da sie einen Batch von %2 in Gruppen von %3 aufteilen. Ein größerer Batch oder eine kleinere norm_group würde alle nutzen.</numerusform>
            <numerusform>Nur %Ln der %1 Ränge haben Arbeit, da sie einen Batch von %2 in Gruppen von %3 aufteilen. Ein größerer Batch oder eine kleinere norm_group würde alle nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use ghost batch norm over %Ln images. The statistics get noisier.</source>
        <translation>
            <numerusform>Verwenden Sie Ghost-Batch-Norm über %Ln Bild. Die Statistik rauscht stärker.</numerusform>
            <numerusform>Verwenden Sie Ghost-Batch-Norm über %Ln Bilder. Die Statistik rauscht stärker.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The network gets smaller too, with %Ln levels in place of %1.</source>
        <translation>
            <numerusform>Auch das Netz wird kleiner, mit %Ln statt %1 Ebenen.</numerusform>
            <numerusform>Auch das Netz wird kleiner, mit %Ln statt %1 Ebenen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln levels. The network takes in less of the image at once.</source>
        <translation>
            <numerusform>Verwenden Sie %Ln Ebene. Das Netz erfasst weniger vom Bild auf einmal.</numerusform>
            <numerusform>Verwenden Sie %Ln Ebenen. Das Netz erfasst weniger vom Bild auf einmal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is time for %Ln steps.</source>
        <translation>
            <numerusform>Die Zeit reicht für %Ln Schritt.</numerusform>
            <numerusform>Die Zeit reicht für %Ln Schritte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The checkpoint of step %1, on %Ln images of %2, of which it was trained on %3. Made by Headroom %4 on %5.</source>
        <translation>
            <numerusform>Der Checkpoint von Schritt %1, auf %Ln Bild von %2, davon %3 aus dem Training. Erstellt von Headroom %4 am %5.</numerusform>
            <numerusform>Der Checkpoint von Schritt %1, auf %Ln Bildern von %2, davon %3 aus dem Training. Erstellt von Headroom %4 am %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The run has stopped early, after %Ln validations without a better score. To go on, resume it with patience=0.</source>
        <translation>
            <numerusform>Der Lauf hat nach %Ln Validierung ohne besseren Score vorzeitig gestoppt. Um weiterzumachen, setzen Sie ihn mit patience=0 fort.</numerusform>
            <numerusform>Der Lauf hat nach %Ln Validierungen ohne besseren Score vorzeitig gestoppt. Um weiterzumachen, setzen Sie ihn mit patience=0 fort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more changes.</source>
        <translation>
            <numerusform>Weitere Änderung: %Ln.</numerusform>
            <numerusform>Weitere Änderungen: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instances that fit none of the %Ln animals have the track -1, and are not measured (%1). If there are more animals, raise their number.</source>
        <translation>
            <numerusform>Instanzen, die nicht zu dem %Ln Tier passen, haben die Spur -1 und werden nicht gemessen (%1). Wenn es mehr Tiere sind, erhöhen Sie ihre Anzahl.</numerusform>
            <numerusform>Instanzen, die zu keinem der %Ln Tiere passen, haben die Spur -1 und werden nicht gemessen (%1). Wenn es mehr Tiere sind, erhöhen Sie ihre Anzahl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first layer is adapted from RGB to %Ln channels.</source>
        <translation>
            <numerusform>Die erste Schicht wird von RGB an %Ln Kanal angepasst.</numerusform>
            <numerusform>Die erste Schicht wird von RGB an %Ln Kanäle angepasst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln files like this one are left out, since they are named like the masks or flows of images beside them.</source>
        <translation>
            <numerusform>%Ln Datei wird ausgelassen, da sie wie die Maske oder das Flussfeld eines Bildes daneben heißt.</numerusform>
            <numerusform>%Ln Dateien wie diese werden ausgelassen, da sie wie die Masken oder Flussfelder von Bildern daneben heißen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ActivityList</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Läuft…</translation>
    </message>
</context>
<context>
    <name>headroom::AdviceList</name>
    <message>
        <source>Advice</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Save settings…</source>
        <translation>Einstellungen speichern…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Close it…</source>
        <translation>Schließen…</translation>
    </message>
    <message>
        <source>No change to the settings makes it fit. It needs more memory.</source>
        <translation>Der Lauf passt mit keiner Änderung der Einstellungen. Er braucht mehr Speicher.</translation>
    </message>
    <message>
        <source>It then needs %1.</source>
        <translation>Er braucht dann %1.</translation>
    </message>
</context>
<context>
    <name>headroom::AnchorEditor</name>
    <message>
        <source>Objects that the anchors cover</source>
        <translation>Von den Ankern abgedeckte Objekte</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Fit to the data</source>
        <translation>An Daten anpassen</translation>
    </message>
    <message>
        <source>Another image</source>
        <translation>Anderes Bild</translation>
    </message>
    <message>
        <source>Each dot is an object, and each square an anchor that you can drag. No anchor covers the red crosses.</source>
        <translation>Jeder Punkt ist ein Objekt, jedes Quadrat ein Anker, den Sie ziehen können. Die roten Kreuze deckt kein Anker ab.</translation>
    </message>
    <message>
        <source>drag an anchor</source>
        <translation>Anker ziehen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>fit the anchors</source>
        <translation>Anker anpassen</translation>
    </message>
</context>
<context>
    <name>headroom::AnchorPlot</name>
    <message>
        <source>Width (pixels)</source>
        <translation>Breite (Pixel)</translation>
    </message>
    <message>
        <source>Height (pixels)</source>
        <translation>Höhe (Pixel)</translation>
    </message>
</context>
<context>
    <name>headroom::Appearance</name>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>headroom::ArenaEditor</name>
    <message>
        <source>Click both ends of something whose length you know. Esc cancels.</source>
        <translation>Klicken Sie auf beide Enden von etwas, dessen Länge Sie kennen. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click each corner, and double-click the last. Esc cancels.</source>
        <translation>Klicken Sie auf jede Ecke und doppelt auf die letzte. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Click the centre, and then the edge. Esc cancels.</source>
        <translation>Klicken Sie auf die Mitte und dann auf den Rand. Esc bricht ab.</translation>
    </message>
    <message>
        <source>A pixel is %1 %2.</source>
        <translation>Ein Pixel misst %1 %2.</translation>
    </message>
    <message>
        <source>No scale is set.</source>
        <translation>Kein Maßstab gesetzt.</translation>
    </message>
    <message>
        <source>Set the scale with a line</source>
        <translation>Maßstab mit einer Linie setzen</translation>
    </message>
    <message>
        <source>Draw a zone</source>
        <translation>Zone zeichnen</translation>
    </message>
    <message>
        <source>Draw a round zone</source>
        <translation>Runde Zone zeichnen</translation>
    </message>
    <message>
        <source>Remove the zone “%1”</source>
        <translation>Zone „%1“ entfernen</translation>
    </message>
    <message>
        <source>Use for all videos that have no arena of their own</source>
        <translation>Für alle Videos ohne eigene Arena verwenden</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab setzen</translation>
    </message>
    <message>
        <source>How long is this line? For example: 50 mm</source>
        <translation>Wie lang ist diese Linie? Zum Beispiel: 50 mm</translation>
    </message>
    <message>
        <source>New zone</source>
        <translation>Neue Zone</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Another zone has that name. Name:</source>
        <translation>Eine andere Zone hat diesen Namen. Name:</translation>
    </message>
</context>
<context>
    <name>headroom::Canvas</name>
    <message>
        <source>Show labels</source>
        <translation>Labels zeigen</translation>
    </message>
    <message>
        <source>Previous object</source>
        <translation>Voriges Objekt</translation>
    </message>
    <message>
        <source>Zoom to the next object</source>
        <translation>Zum nächsten Objekt zoomen</translation>
    </message>
    <message>
        <source>Contrast, channels and overlay</source>
        <translation>Kontrast, Kanäle und Überlagerung</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>Ganzes Bild zeigen</translation>
    </message>
    <message>
        <source>Edit the labels</source>
        <translation>Labels bearbeiten</translation>
    </message>
</context>
<context>
    <name>headroom::CaptureDialog</name>
    <message>
        <source>Capture</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Capture every</source>
        <translation>Aufnehmen alle</translation>
    </message>
    <message>
        <source>Open as a dataset</source>
        <translation>Als Datensatz öffnen</translation>
    </message>
    <message>
        <source>Capture from a camera</source>
        <translation>Mit einer Kamera aufnehmen</translation>
    </message>
    <message>
        <source>Delete the latest still</source>
        <translation>Die letzte Aufnahme löschen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Another camera…</source>
        <translation>Andere Kamera…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Enter captures too. Take twenty or more of each class, and turn and move the object between them.</source>
        <translation>Auch die Eingabetaste nimmt auf. Machen Sie mindestens zwanzig Aufnahmen je Klasse, und drehen und bewegen Sie das Objekt dazwischen.</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>A dataset needs two classes or more.</source>
        <translation>Ein Datensatz braucht mindestens zwei Klassen.</translation>
    </message>
    <message>
        <source>Label them…</source>
        <translation>Labeln…</translation>
    </message>
    <message>
        <source>Draw boxes, outlines or keypoints on the stills. Any one name will do as their class.</source>
        <translation>Zeichnen Sie Boxen, Umrisse oder Keypoints auf die Aufnahmen. Als ihre Klasse genügt ein beliebiger Name.</translation>
    </message>
</context>
<context>
    <name>headroom::CaseList</name>
    <message>
        <source>Samples, the worst first</source>
        <translation>Bilder, die schlechtesten zuerst</translation>
    </message>
</context>
<context>
    <name>headroom::CaseViewer</name>
    <message>
        <source>Labelled: %1</source>
        <translation>Gelabelt: %1</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Predicted: %1 (%2%)</source>
        <translation>Vorhergesagt: %1 (%2 %)</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
</context>
<context>
    <name>headroom::ChartStack</name>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1: kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>PNG speichern…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV speichern…</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Nach Schritt</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>Training time (min:s)</source>
        <translation>Trainingszeit (min:s)</translation>
    </message>
    <message>
        <source>Training time (h:min)</source>
        <translation>Trainingszeit (h:min)</translation>
    </message>
</context>
<context>
    <name>headroom::CheatSheetDialog</name>
    <message>
        <source>Parameter cheat sheet</source>
        <translation>Parameterübersicht</translation>
    </message>
    <message>
        <source>Search the parameters</source>
        <translation>Parameter durchsuchen</translation>
    </message>
    <message>
        <source>No parameter mentions that.</source>
        <translation>Das kommt bei keinem Parameter vor.</translation>
    </message>
</context>
<context>
    <name>headroom::CheckpointList</name>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>A pinned checkpoint is never deleted.</source>
        <translation>Ein angehefteter Checkpoint wird nie gelöscht.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>%1 (best)</source>
        <translation>%1 (bester)</translation>
    </message>
</context>
<context>
    <name>headroom::ChoiceList</name>
    <message>
        <source>Chosen for your data</source>
        <translation>Für Ihre Daten gewählt</translation>
    </message>
</context>
<context>
    <name>headroom::ClassList</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>All keypoints</source>
        <translation>Alle Keypoints</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
</context>
<context>
    <name>headroom::ClassPanel</name>
    <message>
        <source>Skeleton…</source>
        <translation>Skelett…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Umbenennen/vereinen…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Delete it with its labels, which Undo brings back</source>
        <translation>Mit allen Labels löschen; Rückgängig holt sie zurück</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Umbenennen oder vereinen</translation>
    </message>
    <message>
        <source>Type a new name, or choose another class to merge it into.</source>
        <translation>Geben Sie einen neuen Namen ein, oder wählen Sie eine andere Klasse, um beide zu vereinen.</translation>
    </message>
</context>
<context>
    <name>headroom::ComparisonCharts</name>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>headroom::ConfusionMatrix</name>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
    <message>
        <source>%1: %2, or %3% of its row</source>
        <translation>%1: %2, also %3 % der Zeile</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>%1, right</source>
        <translation>%1, richtig</translation>
    </message>
    <message>
        <source>%1, where there is none</source>
        <translation>%1, wo nichts ist</translation>
    </message>
    <message>
        <source>%1, missed</source>
        <translation>%1, übersehen</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, für %2 gehalten</translation>
    </message>
</context>
<context>
    <name>headroom::CountPlot</name>
    <message>
        <source>Predicted against labelled objects</source>
        <translation>Vorhergesagte gegen gelabelte Objekte</translation>
    </message>
    <message>
        <source>Labelled objects</source>
        <translation>Gelabelte Objekte</translation>
    </message>
    <message>
        <source>Predicted objects</source>
        <translation>Vorhergesagte Objekte</translation>
    </message>
</context>
<context>
    <name>headroom::CurvePlot</name>
    <message>
        <source>Precision against recall</source>
        <translation>Präzision gegen Recall</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
</context>
<context>
    <name>headroom::DataPage</name>
    <message>
        <source>Read as “%1”</source>
        <translation>Gelesen als „%1“</translation>
    </message>
    <message>
        <source>A crop of each object</source>
        <translation>Ein Ausschnitt je Objekt</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Umbenennen/vereinen…</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>No image passes the search and the filters.</source>
        <translation>Kein Bild entspricht der Suche und den Filtern.</translation>
    </message>
    <message>
        <source>This entry is about no image that is in use.</source>
        <translation>Dieser Eintrag betrifft kein verwendetes Bild.</translation>
    </message>
    <message>
        <source>exclude an image</source>
        <translation>Bild ausschließen</translation>
    </message>
    <message>
        <source>Health (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Umbenennen oder vereinen</translation>
    </message>
    <message>
        <source>Type a new name, or choose another class to merge it into.</source>
        <translation>Geben Sie einen neuen Namen ein, oder wählen Sie eine andere Klasse, um beide zu vereinen.</translation>
    </message>
    <message>
        <source>rename a class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>Set up the model</source>
        <translation>Modell einrichten</translation>
    </message>
    <message>
        <source>Rename or merge the chosen class. This changes the settings, never your files.</source>
        <translation>Die gewählte Klasse umbenennen oder zusammenführen. Das ändert die Einstellungen, nie Ihre Dateien.</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Remarks: %1</source>
        <translation>Hinweise: %1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Ohne Probleme</translation>
    </message>
    <message>
        <source>take advice</source>
        <translation>Empfehlung anwenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images, each of one class</source>
        <translation>
            <numerusform>%Ln Bild mit einer Klasse</numerusform>
            <numerusform>%Ln Bilder mit je einer Klasse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with masks</source>
        <translation>
            <numerusform>%Ln Bild mit Maske</numerusform>
            <numerusform>%Ln Bilder mit Masken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with boxes</source>
        <translation>
            <numerusform>%Ln Bild mit Boxen</numerusform>
            <numerusform>%Ln Bilder mit Boxen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frames with keypoints</source>
        <translation>
            <numerusform>%Ln Frame mit Keypoints</numerusform>
            <numerusform>%Ln Frames mit Keypoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images with outlined objects</source>
        <translation>
            <numerusform>%Ln Bild mit umrissenen Objekten</numerusform>
            <numerusform>%Ln Bilder mit umrissenen Objekten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::DifferenceTable</name>
    <message>
        <source>Settings that differ</source>
        <translation>Abweichende Einstellungen</translation>
    </message>
    <message>
        <source>Their settings are the same.</source>
        <translation>Die Einstellungen sind gleich.</translation>
    </message>
    <message>
        <source>%1 → %2 (step %3)</source>
        <translation>%1 → %2 (Schritt %3)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
</context>
<context>
    <name>headroom::DisplayPanel</name>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>A colour for each object</source>
        <translation>Eine Farbe je Objekt</translation>
    </message>
    <message>
        <source>Automatic contrast</source>
        <translation>Automatischer Kontrast</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Black level</source>
        <translation>Schwarzpunkt</translation>
    </message>
    <message>
        <source>White level</source>
        <translation>Weißpunkt</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>As in training</source>
        <translation>Wie im Training</translation>
    </message>
</context>
<context>
    <name>headroom::EditorView</name>
    <message>
        <source>Choose thumbnails, and press the number of their class.</source>
        <translation>Wählen Sie Vorschaubilder, und drücken Sie die Ziffer ihrer Klasse.</translation>
    </message>
</context>
<context>
    <name>headroom::EffectPreview</name>
    <message>
        <source>Another image</source>
        <translation>Anderes Bild</translation>
    </message>
    <message>
        <source>As the network sees it</source>
        <translation>Wie das Netz es sieht</translation>
    </message>
    <message>
        <source>The preview returns once the settings can be used.</source>
        <translation>Die Vorschau erscheint wieder, sobald die Einstellungen verwendbar sind.</translation>
    </message>
    <message>
        <source>As it is augmented in training</source>
        <translation>Wie es im Training augmentiert wird</translation>
    </message>
    <message>
        <source>Tile: %1 px</source>
        <translation>Kachel: %1 px</translation>
    </message>
    <message>
        <source>Receptive field: %1 px</source>
        <translation>Rezeptives Feld: %1 px</translation>
    </message>
    <message numerus="yes">
        <source>Trains on %1×%2 pixels for %Ln steps, about %3 per epoch.</source>
        <translation>
            <numerusform>Trainiert %Ln Schritt auf %1×%2 Pixeln, etwa %3 je Epoche.</numerusform>
            <numerusform>Trainiert %Ln Schritte auf %1×%2 Pixeln, etwa %3 je Epoche.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ExportDatasetDialog</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export dataset</source>
        <translation>Datensatz exportieren</translation>
    </message>
    <message>
        <source>What the format changes</source>
        <translation>Was das Format ändert</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;New folder</source>
        <translation>&amp;Neuer Ordner</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>The export is cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Reading all labels…</source>
        <translation>Alle Labels werden gelesen…</translation>
    </message>
    <message>
        <source>This format holds all of the dataset&apos;s labels.</source>
        <translation>Dieses Format nimmt alle Labels des Datensatzes auf.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>headroom::FilterBar</name>
    <message>
        <source>Search names and classes</source>
        <translation>Namen und Klassen durchsuchen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>The side of a square with the image&apos;s area.</source>
        <translation>Die Seite eines Quadrats mit der Fläche des Bildes.</translation>
    </message>
    <message>
        <source>By folder</source>
        <translation>Nach Ordner</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>Kleinste zuerst</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Größte zuerst</translation>
    </message>
    <message>
        <source>Fewest labels first</source>
        <translation>Wenigste Labels zuerst</translation>
    </message>
    <message>
        <source>Most labels first</source>
        <translation>Meiste Labels zuerst</translation>
    </message>
    <message>
        <source>All splits</source>
        <translation>Alle Teilmengen</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>All sizes</source>
        <translation>Alle Größen</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Ohne Probleme</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Any problem</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
</context>
<context>
    <name>headroom::FrameCacheDialog</name>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Cached video frames</source>
        <translation>Zwischengespeicherte Einzelbilder</translation>
    </message>
    <message>
        <source>&amp;Keep at most</source>
        <translation>&amp;Höchstens behalten</translation>
    </message>
    <message>
        <source>Frames that are deleted are decoded again when their labels are next opened.</source>
        <translation>Gelöschte Einzelbilder werden neu dekodiert, wenn ihre Labels das nächste Mal geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>headroom::HealthReport</name>
    <message>
        <source>Exclude this image</source>
        <translation>Bild ausschließen</translation>
    </message>
    <message>
        <source>Merge these classes</source>
        <translation>Klassen vereinen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>Art des Problems</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Nothing wrong was found.</source>
        <translation>Es wurden keine Probleme gefunden.</translation>
    </message>
</context>
<context>
    <name>headroom::Histograms</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Image size (√area, in pixels)</source>
        <translation>Bildgröße (√Fläche, in Pixeln)</translation>
    </message>
    <message>
        <source>Size of a class in one mask (√area, in pixels)</source>
        <translation>Größe einer Klasse in einer Maske (√Fläche, in Pixeln)</translation>
    </message>
    <message>
        <source>Object size (√area, in pixels)</source>
        <translation>Objektgröße (√Fläche, in Pixeln)</translation>
    </message>
</context>
<context>
    <name>headroom::ImageBrowser</name>
    <message>
        <source>List of images</source>
        <translation>Liste der Bilder</translation>
    </message>
    <message>
        <source>Images without labels appear here once they have been compared.</source>
        <translation>Bilder ohne Labels erscheinen hier, sobald sie verglichen sind.</translation>
    </message>
    <message>
        <source>Labels that the model contradicts appear here after it has learned.</source>
        <translation>Labels, denen das Modell widerspricht, erscheinen hier, nachdem es gelernt hat.</translation>
    </message>
    <message>
        <source>There is no such image.</source>
        <translation>Es gibt kein solches Bild.</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Labelled in part (%1)</source>
        <translation>Teilweise gelabelt (%1)</translation>
    </message>
    <message>
        <source>Labelled (%1)</source>
        <translation>Gelabelt (%1)</translation>
    </message>
    <message>
        <source>Probably wrong (%1)</source>
        <translation>Wahrscheinlich falsch (%1)</translation>
    </message>
    <message>
        <source>Conflicts (%1)</source>
        <translation>Konflikte (%1)</translation>
    </message>
</context>
<context>
    <name>headroom::ImageListModel</name>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>Teilweise</translation>
    </message>
</context>
<context>
    <name>headroom::ImageView</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>headroom::KeypointEditor</name>
    <message>
        <source>Another image</source>
        <translation>Anderes Bild</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Frames are not flipped until you say which keypoints change places.</source>
        <translation>Frames werden erst gespiegelt, wenn Sie angeben, welche Keypoints die Plätze tauschen.</translation>
    </message>
    <message>
        <source>Flipping is off, so these pairs are not used.</source>
        <translation>Das Spiegeln ist aus, daher werden diese Paare nicht verwendet.</translation>
    </message>
    <message>
        <source>In a flipped frame, these keypoints change places.</source>
        <translation>In einem gespiegelten Frame tauschen diese Keypoints die Plätze.</translation>
    </message>
    <message>
        <source>change the flip pairs</source>
        <translation>Spiegelpaare ändern</translation>
    </message>
    <message>
        <source>Target heatmaps</source>
        <translation>Ziel-Heatmaps</translation>
    </message>
    <message>
        <source>Each keypoint is learned as a spot with a sigma of %1 pixels of your frames.</source>
        <translation>Jeder Keypoint wird als Fleck mit einem Sigma von %1 Pixeln Ihrer Bilder gelernt.</translation>
    </message>
</context>
<context>
    <name>headroom::LabelController</name>
    <message>
        <source>The images are no longer in %1. Their labels are safe.</source>
        <translation>Die Bilder sind nicht mehr in %1. Ihre Labels sind sicher.</translation>
    </message>
    <message>
        <source>Looking for changed files</source>
        <translation>Suche nach geänderten Dateien</translation>
    </message>
    <message>
        <source>Adding images</source>
        <translation>Bilder werden hinzugefügt</translation>
    </message>
    <message>
        <source>%1 does not hold the project&apos;s images.</source>
        <translation>%1 enthält die Bilder des Projekts nicht.</translation>
    </message>
    <message>
        <source>%1 is excluded, or belongs to another dataset. Open that one to edit it.</source>
        <translation>%1 ist ausgeschlossen oder gehört zu einem anderen Datensatz. Öffnen Sie diesen, um es zu bearbeiten.</translation>
    </message>
    <message>
        <source>Choosing what to label</source>
        <translation>Auswahl der nächsten Bilder</translation>
    </message>
    <message>
        <source>Learning from your labels</source>
        <translation>Lernen aus Ihren Labels</translation>
    </message>
</context>
<context>
    <name>headroom::LabelPage</name>
    <message>
        <source>Learn from these</source>
        <translation>Daraus lernen</translation>
    </message>
    <message>
        <source>Accept all proposals</source>
        <translation>Alle Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Reject all proposals</source>
        <translation>Alle Vorschläge ablehnen</translation>
    </message>
    <message>
        <source>Mark as not complete</source>
        <translation>Als unvollständig markieren</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Label your own images</source>
        <translation>Eigene Bilder labeln</translation>
    </message>
    <message>
        <source>Drop a folder, images or videos on this window. Label a few, and a model proposes the rest.</source>
        <translation>Ziehen Sie einen Ordner, Bilder oder Videos auf dieses Fenster. Labeln Sie einige, und ein Modell schlägt den Rest vor.</translation>
    </message>
    <message>
        <source>Choose images…</source>
        <translation>Bilder wählen…</translation>
    </message>
    <message>
        <source>Edit the open dataset</source>
        <translation>Geöffneten Datensatz bearbeiten</translation>
    </message>
    <message>
        <source>Trains for under a minute while you go on, and then proposes labels. (L)</source>
        <translation>Trainiert knapp eine Minute, während Sie weiterarbeiten, und schlägt dann Labels vor. (L)</translation>
    </message>
    <message>
        <source>Add images or videos…</source>
        <translation>Bilder oder Videos hinzufügen…</translation>
    </message>
    <message>
        <source>Set up the model</source>
        <translation>Modell einrichten</translation>
    </message>
    <message>
        <source>Previous image</source>
        <translation>Vorheriges Bild</translation>
    </message>
    <message>
        <source>Next image</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Labelled images: %1</source>
        <translation>Gelabelte Bilder: %1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept and complete</source>
        <translation>Annehmen und fertig</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Gives the chosen images their proposed classes. (Enter)</source>
        <translation>Gibt den gewählten Bildern ihre vorgeschlagenen Klassen. (Eingabe)</translation>
    </message>
    <message>
        <source>Accepts the proposals that are left, takes all else for background, and goes to the next image. (Enter)</source>
        <translation>Nimmt die übrigen Vorschläge an, wertet alles andere als Hintergrund und geht zum nächsten Bild. (Eingabe)</translation>
    </message>
    <message>
        <source>For validation</source>
        <translation>Zur Validierung</translation>
    </message>
    <message>
        <source>The source has changed too. Its class is “%1”.</source>
        <translation>Auch die Quelle hat sich geändert. Ihre Klasse ist „%1“.</translation>
    </message>
    <message>
        <source>The source has changed too. Its labels, if any, are dashed.</source>
        <translation>Auch die Quelle hat sich geändert. Ihre Labels, falls vorhanden, sind gestrichelt.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take those</source>
        <translation>Jene übernehmen</translation>
    </message>
</context>
<context>
    <name>headroom::LabelStarter</name>
    <message>
        <source>A folder…</source>
        <translation>Ein Ordner…</translation>
    </message>
    <message>
        <source>A video or an image…</source>
        <translation>Ein Video oder Bild…</translation>
    </message>
    <message>
        <source>Images to label</source>
        <translation>Zu labelnde Bilder</translation>
    </message>
    <message>
        <source>Starting a label project</source>
        <translation>Labelprojekt wird angelegt</translation>
    </message>
    <message>
        <source>Your labels are kept in %1. Your own files stay as they are.</source>
        <translation>Ihre Labels liegen in %1. Ihre eigenen Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>open a label project</source>
        <translation>Labelprojekt öffnen</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>Wo liegen die Bilder jetzt?</translation>
    </message>
    <message>
        <source>Locate them…</source>
        <translation>Bilder suchen…</translation>
    </message>
    <message>
        <source>A label project can be started once the run has paused or ended.</source>
        <translation>Ein Labelprojekt lässt sich beginnen, sobald der Lauf pausiert oder beendet ist.</translation>
    </message>
</context>
<context>
    <name>headroom::LrFinderPanel</name>
    <message>
        <source>Find a rate</source>
        <translation>Rate suchen</translation>
    </message>
    <message>
        <source>Tries rising learning rates for a hundred steps, and draws the loss. It saves nothing.</source>
        <translation>Erprobt hundert Schritte lang steigende Lernraten und zeichnet den Loss. Es wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Use the suggested learning rate</source>
        <translation>Die vorgeschlagene Lernrate verwenden</translation>
    </message>
    <message>
        <source>Trying learning rates</source>
        <translation>Lernraten werden erprobt</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>headroom::LrPlot</name>
    <message>
        <source>Loss against learning rate</source>
        <translation>Loss über der Lernrate</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Click to set %1</source>
        <translation>Ein Klick setzt %1</translation>
    </message>
</context>
<context>
    <name>headroom::MainWindow</name>
    <message>
        <source>Open it to resume</source>
        <translation>Zum Fortsetzen öffnen</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml *.config)</source>
        <translation>Einstellungen (*.yaml *.yml *.config)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open a dataset or run…</source>
        <translation>Datensatz oder Lauf ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a la&amp;bel file…</source>
        <translation>Label&amp;datei öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>B&amp;eispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Load settings…</source>
        <translation>Einstellungen &amp;laden…</translation>
    </message>
    <message>
        <source>Load settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>&amp;Save settings…</source>
        <translation>Einstellungen &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Folder for new runs…</source>
        <translation>&amp;Ordner für neue Läufe…</translation>
    </message>
    <message>
        <source>Folder for new runs</source>
        <translation>Ordner für neue Läufe</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Daten</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>&amp;Training</translation>
    </message>
    <message>
        <source>R&amp;esults</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Läufe</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Parameter cheat sheet</source>
        <translation>&amp;Parameterübersicht</translation>
    </message>
    <message>
        <source>&amp;About Headroom</source>
        <translation>Über &amp;Headroom</translation>
    </message>
    <message>
        <source>About Headroom</source>
        <translation>Über Headroom</translation>
    </message>
    <message>
        <source>Headroom %1 trains vision models within the memory that you have.

It is free software under the GNU GPL, version 3 or later. Its German and Chinese texts are model-translated.</source>
        <translation>Headroom %1 trainiert Bildmodelle mit dem Speicher, den Sie haben.

Es ist freie Software unter der GNU GPL, Version 3 oder später. Die deutschen und chinesischen Texte wurden von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Open a dataset or run</source>
        <translation>Datensatz oder Lauf öffnen</translation>
    </message>
    <message>
        <source>Open a label file</source>
        <translation>Labeldatei öffnen</translation>
    </message>
    <message>
        <source>open a sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>load settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>List them…</source>
        <translation>Auflisten…</translation>
    </message>
    <message>
        <source>Fields without an equivalent</source>
        <translation>Felder ohne Entsprechung</translation>
    </message>
    <message>
        <source>Save settings</source>
        <translation>Einstellungen speichern</translation>
    </message>
    <message>
        <source>Settings (*.yaml *.yml)</source>
        <translation>Einstellungen (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>take advice</source>
        <translation>Empfehlung anwenden</translation>
    </message>
    <message>
        <source>Close a program</source>
        <translation>Programm schließen</translation>
    </message>
    <message>
        <source>Close %1? Work that is not saved in it may be lost.</source>
        <translation>%1 schließen? Nicht gespeicherte Arbeit darin kann verloren gehen.</translation>
    </message>
    <message>
        <source>%1 has ended already, or belongs to another user.</source>
        <translation>%1 ist schon beendet oder gehört einem anderen Benutzer.</translation>
    </message>
    <message>
        <source>&amp;Cached video frames…</source>
        <translation>&amp;Zwischengespeicherte Einzelbilder…</translation>
    </message>
    <message>
        <source>Labels (*.slp *.csv *.tsv *.txt *.json *.xml *.yaml *.mat *.h5 *.record *.tfrecord *.zip)</source>
        <translation>Labels (*.slp *.csv *.tsv *.txt *.json *.xml *.yaml *.mat *.h5 *.record *.tfrecord *.zip)</translation>
    </message>
    <message>
        <source>&amp;Export dataset…</source>
        <translation>Datensatz e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Its icons are Lucide&apos;s, under the ISC licence.</source>
        <translation>Die Symbole stammen von Lucide und stehen unter der ISC-Lizenz.</translation>
    </message>
    <message>
        <source>Cap&amp;ture from a camera…</source>
        <translation>Mit einer &amp;Kamera aufnehmen…</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Warteschlange</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>Su&amp;che</translation>
    </message>
    <message>
        <source>&amp;New label project…</source>
        <translation>&amp;Neues Labelprojekt…</translation>
    </message>
    <message>
        <source>La&amp;bel</source>
        <translation>La&amp;beln</translation>
    </message>
    <message numerus="yes">
        <source>The configuration is imported. %Ln of its fields have no equivalent, and are left out.</source>
        <translation>
            <numerusform>Die Konfiguration wurde importiert. %Ln ihrer Felder hat keine Entsprechung und wird ausgelassen.</numerusform>
            <numerusform>Die Konfiguration wurde importiert. %Ln ihrer Felder haben keine Entsprechung und werden ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ManualDialog</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>Das Handbuch ist nicht installiert.</translation>
    </message>
</context>
<context>
    <name>headroom::MeasurePanel</name>
    <message>
        <source>Smallest area</source>
        <translation>Kleinste Fläche</translation>
    </message>
    <message>
        <source>Largest area</source>
        <translation>Größte Fläche</translation>
    </message>
    <message>
        <source>Count and measure</source>
        <translation>Zählen und messen</translation>
    </message>
    <message>
        <source>Choose “Predict all” on the Predict tab, or open a folder of earlier predictions, to see the size, shape and brightness of each object.</source>
        <translation>Wählen Sie „Alle vorhersagen“ im Reiter Vorhersage, oder öffnen Sie einen Ordner mit früheren Vorhersagen, um Größe, Form und Helligkeit jedes Objekts zu sehen.</translation>
    </message>
    <message>
        <source>Open predictions…</source>
        <translation>Vorhersagen öffnen…</translation>
    </message>
    <message>
        <source>Save the tables as CSV</source>
        <translation>Tabellen als CSV speichern</translation>
    </message>
    <message>
        <source>Image to show</source>
        <translation>Angezeigtes Bild</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>The length of a pixel&apos;s side, such as 0.65 um or 0.05 mm. It overrules what the images say.</source>
        <translation>Die Seitenlänge eines Pixels, etwa 0,65 um oder 0,05 mm. Sie hat Vorrang vor den Angaben der Bilder.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Area from</source>
        <translation>Fläche von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Measurement in the histogram</source>
        <translation>Messgröße im Histogramm</translation>
    </message>
    <message>
        <source>Open a folder of predictions</source>
        <translation>Ordner mit Vorhersagen öffnen</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>Vorhersagen werden gelesen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>Tabellen werden geschrieben</translation>
    </message>
    <message>
        <source>objects.csv (%1), images.csv and folders.csv are in %2.</source>
        <translation>objects.csv (%1), images.csv und folders.csv liegen in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln objects, %1 in this image</source>
        <translation>
            <numerusform>%Ln Objekt, %1 in diesem Bild</numerusform>
            <numerusform>%Ln Objekte, %1 in diesem Bild</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::MemoryBar</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>“Runtime” is the program itself. It grows a little as you use the window.</source>
        <translation>„Laufzeitsystem“ ist das Programm selbst. Es wächst ein wenig, während Sie das Fenster benutzen.</translation>
    </message>
</context>
<context>
    <name>headroom::MirrorTable</name>
    <message>
        <source>Keypoint</source>
        <translation>Keypoint</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>er selbst</translation>
    </message>
    <message>
        <source>Flip pairs</source>
        <translation>Spiegelpaare</translation>
    </message>
    <message>
        <source>When flipped</source>
        <translation>Gespiegelt</translation>
    </message>
</context>
<context>
    <name>headroom::ModelBar</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;ONNX, for TensorRT and ONNX Runtime…</source>
        <translation>&amp;ONNX, für TensorRT und ONNX Runtime…</translation>
    </message>
    <message>
        <source>&amp;Safetensors, for PyTorch…</source>
        <translation>&amp;Safetensors, für PyTorch…</translation>
    </message>
    <message>
        <source>Step %1, the best</source>
        <translation>Schritt %1, der beste</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>The model is in %1 (%2).</source>
        <translation>Das Modell liegt in %1 (%2).</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tiles as trained</source>
        <translation>Kacheln wie im Training</translation>
    </message>
    <message>
        <source>Tiles of %1 pixels</source>
        <translation>Kacheln von %1 Pixeln</translation>
    </message>
    <message>
        <source>Smaller tiles take less memory for large images, and change the predictions a little.</source>
        <translation>Kleinere Kacheln brauchen bei großen Bildern weniger Speicher und ändern die Vorhersagen ein wenig.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>No checkpoint yet</source>
        <translation>Noch kein Checkpoint</translation>
    </message>
    <message>
        <source>This needs a checkpoint, and the run has not saved one yet.</source>
        <translation>Dafür ist ein Checkpoint nötig, und der Lauf hat noch keinen gespeichert.</translation>
    </message>
    <message>
        <source>The run leaves too little memory for this while it trains. Pause it, or let it finish.</source>
        <translation>Solange der Lauf trainiert, lässt er dafür zu wenig Speicher. Halten Sie ihn an, oder warten Sie sein Ende ab.</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Whole images</source>
        <translation>Ganze Bilder</translation>
    </message>
    <message>
        <source>Step %1; a later one is better</source>
        <translation>Schritt %1; ein späterer ist besser</translation>
    </message>
    <message>
        <source>ONNX of a &amp;fixed size, for JetPack 4 and OpenCV…</source>
        <translation>ONNX mit &amp;fester Größe, für JetPack 4 und OpenCV…</translation>
    </message>
    <message>
        <source>The width and height of your images after resizing, as in 640x480:</source>
        <translation>Breite und Höhe Ihrer Bilder nach dem Skalieren, etwa 640x480:</translation>
    </message>
    <message>
        <source>Last fit, validated at step %1</source>
        <translation>Abschlusstraining, validiert bei Schritt %1</translation>
    </message>
</context>
<context>
    <name>headroom::ModelPage</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
</context>
<context>
    <name>headroom::ModelProcess</name>
    <message>
        <source>The model&apos;s process has ended unexpectedly. Your labels are safe.</source>
        <translation>Der Prozess des Modells wurde unerwartet beendet. Ihre Labels sind sicher.</translation>
    </message>
</context>
<context>
    <name>headroom::MotionDialog</name>
    <message>
        <source>from the video</source>
        <translation>aus dem Video</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Measure the tracks</source>
        <translation>Spuren messen</translation>
    </message>
    <message>
        <source>the mean of the keypoints</source>
        <translation>das Mittel der Keypoints</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Smooth over (s)</source>
        <translation>Glätten über (s)</translation>
    </message>
    <message>
        <source>Fill gaps of up to (s)</source>
        <translation>Lücken füllen bis (s)</translation>
    </message>
    <message>
        <source>Keypoints for the place</source>
        <translation>Keypoints für den Ort</translation>
    </message>
    <message>
        <source>Smoothing keeps the model&apos;s jitter out of the distances. Shorten it for darting animals. Filled frames are flagged in the tables.</source>
        <translation>Das Glätten hält das Zittern des Modells aus den Strecken heraus. Verkürzen Sie es für ruckartige Tiere. Gefüllte Einzelbilder sind in den Tabellen markiert.</translation>
    </message>
</context>
<context>
    <name>headroom::MotionView</name>
    <message>
        <source>Left: the paths. Right: the time in each place, from violet to yellow.</source>
        <translation>Links: die Wege. Rechts: die Zeit an jedem Ort, von Violett bis Gelb.</translation>
    </message>
    <message>
        <source>Figures for each track</source>
        <translation>Werte für jede Spur</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Seen (s)</source>
        <translation>Gesehen (s)</translation>
    </message>
    <message>
        <source>Filled frames</source>
        <translation>Gefüllte Bilder</translation>
    </message>
    <message>
        <source>In %1 (s)</source>
        <translation>In %1 (s)</translation>
    </message>
    <message>
        <source>Entries to %1</source>
        <translation>Eintritte in %1</translation>
    </message>
</context>
<context>
    <name>headroom::NetworkDiagram</name>
    <message>
        <source>The network&apos;s stages and their memory</source>
        <translation>Die Stufen des Netzes und ihr Speicher</translation>
    </message>
    <message numerus="yes">
        <source>Feature maps of %1×%2 with %Ln channels, and %3 parameters.
Activations take about %4, and the weights with their gradients and optimizer %5.</source>
        <translation>
            <numerusform>Merkmalskarten von %1×%2 mit %Ln Kanal und %3 Parameter.
Die Aktivierungen belegen etwa %4, die Gewichte samt Gradienten und Optimierer %5.</numerusform>
            <numerusform>Merkmalskarten von %1×%2 mit %Ln Kanälen und %3 Parameter.
Die Aktivierungen belegen etwa %4, die Gewichte samt Gradienten und Optimierer %5.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::NewProjectDialog</name>
    <message>
        <source>Label images</source>
        <translation>Bilder labeln</translation>
    </message>
    <message>
        <source>Find objects: a box around each</source>
        <translation>Objekte finden: eine Box um jedes</translation>
    </message>
    <message>
        <source>Count and measure objects: an outline around each</source>
        <translation>Objekte zählen und messen: ein Umriss um jedes</translation>
    </message>
    <message>
        <source>Tell regions apart: a few strokes on each</source>
        <translation>Bereiche unterscheiden: ein paar Striche auf jedem</translation>
    </message>
    <message>
        <source>Follow animals: keypoints on each</source>
        <translation>Tiere verfolgen: Keypoints auf jedem</translation>
    </message>
    <message>
        <source>Sort images: one class for each</source>
        <translation>Bilder sortieren: eine Klasse für jedes</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Labeln beginnen</translation>
    </message>
    <message>
        <source>The model is to</source>
        <translation>Das Modell soll</translation>
    </message>
    <message>
        <source>Folder for the labels</source>
        <translation>Ordner für die Labels</translation>
    </message>
    <message>
        <source>Your own files are only ever read. Each edit is saved at once.</source>
        <translation>Ihre eigenen Dateien werden nur gelesen. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>snout, left ear, right ear, tail</source>
        <translation>Schnauze, linkes Ohr, rechtes Ohr, Schwanz</translation>
    </message>
    <message>
        <source>cell, debris</source>
        <translation>Zelle, Schmutz</translation>
    </message>
    <message>
        <source>Name at least one, with commas between them. More can be added at any time.</source>
        <translation>Nennen Sie mindestens einen Namen, mehrere mit Kommas getrennt. Weitere lassen sich jederzeit hinzufügen.</translation>
    </message>
</context>
<context>
    <name>headroom::NotesEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Give the run a name. Its folder stays as it is.</source>
        <translation>Geben Sie dem Lauf einen Namen. Sein Ordner bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Add a note: what you tried, and why</source>
        <translation>Notiz: was Sie versucht haben und warum</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>headroom::ObjectTable</name>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>On the border</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Measurements of each object</source>
        <translation>Messwerte jedes Objekts</translation>
    </message>
</context>
<context>
    <name>headroom::ParallelCoordinates</name>
    <message>
        <source>Settings and scores of the trials</source>
        <translation>Einstellungen und Ergebnisse der Versuche</translation>
    </message>
    <message>
        <source>Drag along an axis to filter the trials, and click it to show all again.</source>
        <translation>Ziehen Sie entlang einer Achse, um die Versuche zu filtern, und klicken Sie sie an, um wieder alle zu zeigen.</translation>
    </message>
</context>
<context>
    <name>headroom::ParameterForm</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Search the settings</source>
        <translation>Einstellungen durchsuchen</translation>
    </message>
    <message>
        <source>The automatic values suit most data</source>
        <translation>Die Automatik passt meistens</translation>
    </message>
    <message>
        <source>Point at a setting to read what it does. The figure beside a slider is what its next step would do to the memory.</source>
        <translation>Zeigen Sie auf eine Einstellung, um zu lesen, was sie bewirkt. Die Zahl neben einem Regler sagt, wie sich seine nächste Stufe auf den Speicher auswirkt.</translation>
    </message>
    <message>
        <source>%1 (%2 set)</source>
        <translation>%1 (%2 gesetzt)</translation>
    </message>
</context>
<context>
    <name>headroom::ParameterRow</name>
    <message>
        <source>Key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>Values: %1</source>
        <translation>Werte: %1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Speicher: %1</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>auto: %1</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>Gewichte (*.safetensors)</translation>
    </message>
    <message>
        <source>A run…</source>
        <translation>Ein Lauf…</translation>
    </message>
    <message>
        <source>A safetensors file…</source>
        <translation>Eine safetensors-Datei…</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>At %1, the run needs %2 less.</source>
        <translation>Bei %1 braucht der Lauf %2 weniger.</translation>
    </message>
    <message>
        <source>At %1, the run needs %2 more.</source>
        <translation>Bei %1 braucht der Lauf %2 mehr.</translation>
    </message>
</context>
<context>
    <name>headroom::PlanPanel</name>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Plan for</source>
        <translation>Planen für</translation>
    </message>
    <message>
        <source>These settings cannot be used</source>
        <translation>Einstellungen nicht verwendbar</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Der Lauf passt</translation>
    </message>
    <message>
        <source>It does not fit</source>
        <translation>Der Lauf passt nicht</translation>
    </message>
    <message>
        <source>%1 (an estimate)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>This is the peak of the whole run, validation included.</source>
        <translation>Das ist die Spitze des ganzen Laufs, samt Validierung.</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Without saving memory, it would need %1. Headroom trains the same model with %2.</source>
        <translation>Ohne Speicher zu sparen, bräuchte er %1. Headroom trainiert dasselbe Modell so: %2.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung läuft…</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>Set a limit</source>
        <translation>Limit setzen</translation>
    </message>
</context>
<context>
    <name>headroom::PredictPanel</name>
    <message>
        <source>Predictions: %1, in %2.</source>
        <translation>Vorhersagen: %1, in %2.</translation>
    </message>
    <message>
        <source>Predict all…</source>
        <translation>Alle vorhersagen…</translation>
    </message>
    <message>
        <source>Open an image or video…</source>
        <translation>Bild oder Video öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Try it on new images</source>
        <translation>An neuen Bildern ausprobieren</translation>
    </message>
    <message>
        <source>Images and videos</source>
        <translation>Bilder und Videos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open an image or video</source>
        <translation>Bild oder Video öffnen</translation>
    </message>
    <message>
        <source>Where should the predictions go?</source>
        <translation>Wohin sollen die Vorhersagen?</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Video to show</source>
        <translation>Anzuzeigendes Video</translation>
    </message>
    <message>
        <source>Besides the list of predictions, write:</source>
        <translation>Neben der Liste der Vorhersagen schreiben:</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Open a folder of images or videos</source>
        <translation>Ordner mit Bildern oder Videos öffnen</translation>
    </message>
    <message>
        <source>Predicting %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>Predicting is cancelled. The predictions so far are in %1.</source>
        <translation>Die Vorhersage ist abgebrochen. Die bisherigen Vorhersagen liegen in %1.</translation>
    </message>
    <message>
        <source>Predicting; see the sidebar</source>
        <translation>Läuft; siehe Seitenleiste</translation>
    </message>
    <message>
        <source>Use a camera…</source>
        <translation>Kamera verwenden…</translation>
    </message>
    <message>
        <source>The camera&apos;s predictions are in %1.</source>
        <translation>Die Vorhersagen für die Kamera liegen in %1.</translation>
    </message>
    <message>
        <source>Open an image, a video or a folder of them, or drop one here, to see the model&apos;s predictions. A camera gives live answers.</source>
        <translation>Öffnen Sie ein Bild, ein Video oder einen Ordner damit, oder ziehen Sie eines hierher, um die Vorhersagen des Modells zu sehen. Eine Kamera liefert Antworten live.</translation>
    </message>
    <message>
        <source>Record predictions…</source>
        <translation>Vorhersagen aufzeichnen…</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Follows each animal or object through a video, or through numbered images.</source>
        <translation>Verfolgt jedes Tier oder Objekt durch ein Video oder durch nummerierte Bilder.</translation>
    </message>
    <message>
        <source>Number of animals</source>
        <translation>Anzahl der Tiere</translation>
    </message>
    <message>
        <source>If all animals stay in the arena, their number lets Headroom join their tracks over any gap.</source>
        <translation>Wenn alle Tiere in der Arena bleiben, kann Headroom mit ihrer Anzahl die Spuren über jede Lücke verbinden.</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig viele</translation>
    </message>
</context>
<context>
    <name>headroom::Project</name>
    <message>
        <source>change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>open a dataset</source>
        <translation>Datensatz öffnen</translation>
    </message>
    <message>
        <source>Some labelled frames are left out, because their videos were not found.</source>
        <translation>Einige gelabelte Frames werden ausgelassen, weil ihre Videos nicht gefunden wurden.</translation>
    </message>
</context>
<context>
    <name>headroom::ProofreadingView</name>
    <message>
        <source>Previous doubt</source>
        <translation>Voriger Zweifel</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>Nächster Zweifel</translation>
    </message>
    <message>
        <source>Swap from here</source>
        <translation>Ab hier tauschen</translation>
    </message>
    <message>
        <source>Join the two tracks</source>
        <translation>Die zwei Spuren verbinden</translation>
    </message>
    <message>
        <source>Split the track here</source>
        <translation>Die Spur hier teilen</translation>
    </message>
    <message>
        <source>Name the track…</source>
        <translation>Die Spur benennen…</translation>
    </message>
    <message>
        <source>Delete the track</source>
        <translation>Die Spur löschen</translation>
    </message>
    <message>
        <source>Undo the correction</source>
        <translation>Korrektur zurücknehmen</translation>
    </message>
    <message>
        <source>Redo the correction</source>
        <translation>Korrektur wiederholen</translation>
    </message>
    <message>
        <source>Scale and zones</source>
        <translation>Maßstab und Zonen</translation>
    </message>
    <message>
        <source>Name the track</source>
        <translation>Die Spur benennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>%1 in frame %2: doubt %3 of %4.</source>
        <translation>%1 in Einzelbild %2: Zweifel %3 von %4.</translation>
    </message>
    <message>
        <source>Frame %1. Doubts: %2.</source>
        <translation>Einzelbild %1. Zweifel: %2.</translation>
    </message>
</context>
<context>
    <name>headroom::QueueController</name>
    <message>
        <source>The run fits, and is queued. Start the queue on its page.</source>
        <translation>Der Lauf passt und ist eingereiht. Starten Sie die Warteschlange auf ihrer Seite.</translation>
    </message>
    <message>
        <source>The run fits, and is queued.</source>
        <translation>Der Lauf passt und ist eingereiht.</translation>
    </message>
    <message>
        <source>The run fits, and is queued. It ends %1.</source>
        <translation>Der Lauf passt und ist eingereiht. Er endet %1.</translation>
    </message>
    <message>
        <source>edit a queued run</source>
        <translation>eingereihten Lauf bearbeiten</translation>
    </message>
    <message>
        <source>Checking the run for the queue</source>
        <translation>Lauf wird für die Warteschlange geprüft</translation>
    </message>
    <message>
        <source>The run goes on in the queue, and the editor is free for the next one.</source>
        <translation>Der Lauf geht in der Warteschlange weiter, und der Editor ist frei für den nächsten.</translation>
    </message>
</context>
<context>
    <name>headroom::QueuePage</name>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>Die Warteschlange ist leer</translation>
    </message>
    <message>
        <source>“Add to queue” lines up runs, which train one after another even when the window is closed. Finished ones are on the Runs page.</source>
        <translation>„Einreihen“ reiht Läufe ein, die nacheinander trainieren, auch bei geschlossenem Fenster. Fertige stehen auf der Seite „Läufe“.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Shows the run on the Train page, live if it is training.</source>
        <translation>Zeigt den Lauf auf der Seite „Training“, live, falls er trainiert.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Puts its settings in the editor, until it has begun.</source>
        <translation>Lädt seine Einstellungen in den Editor, solange er nicht begonnen hat.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Lets it wait for its turn again.</source>
        <translation>Lässt ihn wieder warten, bis er an der Reihe ist.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes it out of the queue. What it has trained stays.</source>
        <translation>Nimmt ihn aus der Warteschlange. Was er trainiert hat, bleibt erhalten.</translation>
    </message>
    <message>
        <source>It ends %1.</source>
        <translation>Sie endet %1.</translation>
    </message>
    <message>
        <source>Started now, it ends %1.</source>
        <translation>Jetzt gestartet, endet sie %1.</translation>
    </message>
    <message>
        <source>Pause the queue</source>
        <translation>Warteschlange pausieren</translation>
    </message>
    <message>
        <source>Start the queue</source>
        <translation>Warteschlange starten</translation>
    </message>
</context>
<context>
    <name>headroom::ReadingPage</name>
    <message>
        <source>Open another folder…</source>
        <translation>Anderen Ordner öffnen…</translation>
    </message>
    <message>
        <source>How is this dataset meant?</source>
        <translation>Wie ist dieser Datensatz gemeint?</translation>
    </message>
    <message>
        <source>Sets “%1” to %2.</source>
        <translation>Setzt „%1“ auf %2.</translation>
    </message>
</context>
<context>
    <name>headroom::ResultsPage</name>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Train a model, or open a run, to see where it is wrong, try it on new images and export it.</source>
        <translation>Trainieren Sie ein Modell oder öffnen Sie einen Lauf, um seine Fehler zu sehen, es an neuen Bildern zu erproben und es zu exportieren.</translation>
    </message>
    <message>
        <source>%1, trained on %2</source>
        <translation>%1, trainiert mit %2</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Work on tracks</source>
        <translation>Mit Spuren arbeiten</translation>
    </message>
</context>
<context>
    <name>headroom::ReviewPanel</name>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Images to review</source>
        <translation>Bilder für die Durchsicht</translation>
    </message>
    <message>
        <source>Rows are labels, and columns predictions. A cell opens its samples.</source>
        <translation>Zeilen sind Labels, Spalten Vorhersagen. Eine Zelle öffnet ihre Bilder.</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Präzision und Recall</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Auswertung läuft…</translation>
    </message>
    <message>
        <source>The best validation so far, at step %1</source>
        <translation>Die bisher beste Validierung, bei Schritt %1</translation>
    </message>
    <message>
        <source>Scores appear after the first validation.</source>
        <translation>Scores erscheinen nach der ersten Validierung.</translation>
    </message>
    <message>
        <source>By keypoint</source>
        <translation>Nach Keypoint</translation>
    </message>
    <message>
        <source>%1 (%2), the worst first</source>
        <translation>%1 (%2), die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>Der Bericht liegt in %1.</translation>
    </message>
    <message>
        <source>The evaluation is cancelled</source>
        <translation>Die Auswertung ist abgebrochen</translation>
    </message>
    <message>
        <source>The evaluation has failed</source>
        <translation>Die Auswertung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>PR curves</source>
        <translation>PR-Kurven</translation>
    </message>
    <message>
        <source>A review shows where a checkpoint is wrong</source>
        <translation>Eine Durchsicht zeigt, wo ein Checkpoint irrt</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>Kleinste Fläche</translation>
    </message>
    <message>
        <source>Area from </source>
        <translation>Fläche ab </translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images that the model has not trained on</source>
        <translation>
            <numerusform>%Ln Bild, mit dem das Modell nicht trainiert hat</numerusform>
            <numerusform>%Ln Bilder, mit denen das Modell nicht trainiert hat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln images, of which the model has trained on %1</source>
        <translation>
            <numerusform>%Ln Bild; mit %1 davon hat das Modell trainiert</numerusform>
            <numerusform>%Ln Bilder; mit %1 davon hat das Modell trainiert</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::RunActions</name>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Backups (*.tar)</source>
        <translation>Sicherungen (*.tar)</translation>
    </message>
    <message>
        <source>%1 is written and verified.</source>
        <translation>%1 ist geschrieben und geprüft.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backups (*.tar *.tar.gz *.tgz)</source>
        <translation>Sicherungen (*.tar *.tar.gz *.tgz)</translation>
    </message>
    <message>
        <source>The run is restored to %1.</source>
        <translation>Der Lauf wurde in %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 is whole.</source>
        <translation>%1 ist intakt.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is a copy of the run at step %2. Change what you like, then resume it.</source>
        <translation>%1 ist eine Kopie des Laufs bei Schritt %2. Ändern Sie, was Sie möchten, und setzen Sie sie dann fort.</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Move these runs to the trash?</source>
        <translation>Diese Läufe in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Moved to the trash. The disk space is free once the trash is emptied.</source>
        <translation>In den Papierkorb verschoben. Der Platz wird frei, sobald der Papierkorb geleert ist.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Copying the run</source>
        <translation>Lauf kopieren</translation>
    </message>
    <message>
        <source>Moving to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
</context>
<context>
    <name>headroom::RunCharts</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Host memory (MiB)</source>
        <translation>Host-Speicher (MiB)</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>belegt</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>predicted peak</source>
        <translation>erwartete Spitze</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>swapped out</source>
        <translation>ausgelagert</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>zugewiesen</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>load (%)</source>
        <translation>Last (%)</translation>
    </message>
    <message>
        <source>temperature (°C)</source>
        <translation>Temperatur (°C)</translation>
    </message>
    <message>
        <source>load unavailable</source>
        <translation>Last nicht verfügbar</translation>
    </message>
    <message>
        <source>°C unavailable</source>
        <translation>°C nicht verfügbar</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>recovery from lack of memory</source>
        <translation>Erholung nach Speichermangel</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>GPU memory (MiB)</source>
        <translation>GPU-Speicher (MiB)</translation>
    </message>
</context>
<context>
    <name>headroom::RunController</name>
    <message>
        <source>open a run</source>
        <translation>Lauf öffnen</translation>
    </message>
    <message>
        <source>A prediction is running. Wait for it, or cancel it in the sidebar.</source>
        <translation>Eine Vorhersage läuft. Warten Sie darauf, oder brechen Sie sie in der Seitenleiste ab.</translation>
    </message>
    <message>
        <source>Learning rates are being tried. Wait for that, or cancel it in the sidebar.</source>
        <translation>Lernraten werden erprobt. Warten Sie darauf, oder brechen Sie es in der Seitenleiste ab.</translation>
    </message>
</context>
<context>
    <name>headroom::RunPrompts</name>
    <message>
        <source>A run is training</source>
        <translation>Ein Lauf trainiert</translation>
    </message>
    <message>
        <source>The run can go on without the window, which leaves it more memory. Open it again at any time to watch or pause it.</source>
        <translation>Der Lauf kann ohne das Fenster weitergehen und hat dann mehr Speicher. Öffnen Sie es jederzeit wieder, um ihn zu beobachten oder zu pausieren.</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>Weiter trainieren</translation>
    </message>
    <message>
        <source>Pause it</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>The run is paused, because no process could be started to go on with it.</source>
        <translation>Der Lauf ist pausiert, weil kein Prozess gestartet werden konnte, der ihn fortsetzt.</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Damit fortsetzen</translation>
    </message>
    <message>
        <source>Use random weights</source>
        <translation>Zufällige Gewichte nehmen</translation>
    </message>
    <message>
        <source>use random weights</source>
        <translation>Zufällige Gewichte nehmen</translation>
    </message>
    <message>
        <source>Locate the videos…</source>
        <translation>Videos suchen…</translation>
    </message>
    <message>
        <source>Which folder holds the videos?</source>
        <translation>Welcher Ordner enthält die Videos?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The run&apos;s images are no longer in %1.</source>
        <translation>Die Bilder des Laufs liegen nicht mehr in %1.</translation>
    </message>
    <message>
        <source>Locate them…</source>
        <translation>Bilder suchen…</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>Wo liegen die Bilder jetzt?</translation>
    </message>
    <message>
        <source>Work is in progress</source>
        <translation>Eine Arbeit läuft noch</translation>
    </message>
    <message>
        <source>This would be cut short. Predictions so far are kept, marked as incomplete.</source>
        <translation>Dies würde abgebrochen. Bisherige Vorhersagen bleiben erhalten, als unvollständig gekennzeichnet.</translation>
    </message>
    <message>
        <source>Cut it short</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Let it finish</source>
        <translation>Fertig werden lassen</translation>
    </message>
</context>
<context>
    <name>headroom::RunStrip</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>needs %1 of %2</source>
        <translation>braucht %1 von %2</translation>
    </message>
    <message>
        <source>Reading the dataset…</source>
        <translation>Datensatz wird gelesen…</translation>
    </message>
    <message>
        <source>Open a dataset to begin.</source>
        <translation>Öffnen Sie zu Beginn einen Datensatz.</translation>
    </message>
    <message>
        <source>No labelled images are open to train on.</source>
        <translation>Es sind keine gelabelten Bilder zum Trainieren geöffnet.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung läuft…</translation>
    </message>
    <message>
        <source>These settings cannot be used. The Model page says why.</source>
        <translation>Diese Einstellungen sind nicht verwendbar. Die Seite „Modell“ sagt, warum.</translation>
    </message>
    <message>
        <source>This plan is for another machine. Choose “This machine” to train here.</source>
        <translation>Dieser Plan gilt für einen anderen Rechner. Wählen Sie „Dieser Rechner“, um hier zu trainieren.</translation>
    </message>
    <message>
        <source>The run does not fit. The Model page has advice.</source>
        <translation>Der Lauf passt nicht. Die Seite „Modell“ hat Empfehlungen.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Training in another process. %1</source>
        <translation>Training in einem anderen Prozess. %1</translation>
    </message>
    <message>
        <source>Pausing, and saving a checkpoint…</source>
        <translation>Wird pausiert, Checkpoint wird gespeichert…</translation>
    </message>
    <message>
        <source>Stopping, and saving a checkpoint…</source>
        <translation>Wird gestoppt, Checkpoint wird gespeichert…</translation>
    </message>
    <message>
        <source>Resume goes on with the run. To start a new one, press Stop first.</source>
        <translation>„Fortsetzen“ führt den Lauf weiter. Für einen neuen drücken Sie erst „Stopp“.</translation>
    </message>
    <message>
        <source>Ready to train.</source>
        <translation>Bereit zum Trainieren.</translation>
    </message>
    <message>
        <source>Reading images: %1</source>
        <translation>Bilder werden gelesen: %1</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>%1 wird heruntergeladen: %2 von %3</translation>
    </message>
    <message>
        <source>Now %1…</source>
        <translation>%1 läuft…</translation>
    </message>
    <message>
        <source>Epoch %1 of %2, %3 left</source>
        <translation>Epoche %1 von %2, noch %3</translation>
    </message>
    <message>
        <source>uses %1 of %2</source>
        <translation>belegt %1 von %2</translation>
    </message>
    <message>
        <source>Paused after step %1.</source>
        <translation>Pausiert nach Schritt %1.</translation>
    </message>
    <message>
        <source>Stopped after step %1.</source>
        <translation>Gestoppt nach Schritt %1.</translation>
    </message>
    <message>
        <source>Finished after step %1.</source>
        <translation>Fertig nach Schritt %1.</translation>
    </message>
    <message>
        <source>Failed after step %1.</source>
        <translation>Fehlgeschlagen nach Schritt %1.</translation>
    </message>
    <message>
        <source>Choose on the Data page how the dataset is read.</source>
        <translation>Wählen Sie auf der Seite „Daten“, wie der Datensatz gelesen wird.</translation>
    </message>
    <message>
        <source>The paused run cannot change “%1”, so Train starts a new one. Undo that to resume.</source>
        <translation>Der pausierte Lauf kann „%1“ nicht ändern, daher beginnt „Trainieren“ einen neuen. Machen Sie das rückgängig, um fortzusetzen.</translation>
    </message>
    <message>
        <source>The run has not started.</source>
        <translation>Der Lauf hat nicht begonnen.</translation>
    </message>
    <message>
        <source>The run has not resumed, and is as it was.</source>
        <translation>Der Lauf wurde nicht fortgesetzt und ist unverändert.</translation>
    </message>
    <message>
        <source>Finishing…</source>
        <translation>Fast fertig…</translation>
    </message>
    <message>
        <source>Train a new run</source>
        <translation>Neuen Lauf trainieren</translation>
    </message>
    <message>
        <source>The model may not learn well. The Model page says why.</source>
        <translation>Das Modell lernt evtl. schlecht. Die Seite „Modell“ sagt, warum.</translation>
    </message>
    <message>
        <source>Add to queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Update in queue</source>
        <translation>Eintrag ändern</translation>
    </message>
    <message>
        <source>Move to queue</source>
        <translation>In die Warteschlange</translation>
    </message>
</context>
<context>
    <name>headroom::RunTable</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Steps saved</source>
        <translation>Gesp. Schritte</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bester Score</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Auf Platte</translation>
    </message>
    <message>
        <source>Last trained</source>
        <translation>Zuletzt trainiert</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Höher ist besser.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>headroom::RunsPage</name>
    <message>
        <source>Looking for runs…</source>
        <translation>Läufe werden gesucht…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Shows the run on the Train page, live if it is training.</source>
        <translation>Zeigt den Lauf auf der Seite „Training“, live, falls er trainiert.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Goes on from its last checkpoint.</source>
        <translation>Macht beim letzten Checkpoint weiter.</translation>
    </message>
    <message>
        <source>Copy settings</source>
        <translation>Einstellungen kopieren</translation>
    </message>
    <message>
        <source>Puts its settings in the editor, for a new run.</source>
        <translation>Übernimmt seine Einstellungen in den Editor, für einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Writes the run into one tar archive, and checks it.</source>
        <translation>Schreibt den Lauf in ein tar-Archiv und prüft es.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Unpacks a backup as a new run.</source>
        <translation>Entpackt eine Sicherung als neuen Lauf.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Checks its files against their checksums.</source>
        <translation>Prüft seine Dateien anhand ihrer Prüfsummen.</translation>
    </message>
    <message>
        <source>Move to trash…</source>
        <translation>In den Papierkorb…</translation>
    </message>
    <message>
        <source>Branch from this checkpoint</source>
        <translation>Ab diesem Checkpoint abzweigen</translation>
    </message>
    <message>
        <source>Opens a copy of the run as it was then, to go on with in another way.</source>
        <translation>Öffnet eine Kopie des Laufs im damaligen Stand, um anders weiterzumachen.</translation>
    </message>
    <message>
        <source>To compare runs, select several with Ctrl or Shift.</source>
        <translation>Zum Vergleichen wählen Sie mehrere Läufe mit Strg oder Umschalt.</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Those that you train here or in a terminal are listed on this page, and so are all in %1.</source>
        <translation>Was Sie hier oder im Terminal trainieren, steht auf dieser Seite, ebenso alles in %1.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>headroom::SampleBrowser</name>
    <message>
        <source>Move to</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Changes the settings, never your files. The Delete key does the same.</source>
        <translation>Ändert die Einstellungen, nie Ihre Dateien. Die Entf-Taste tut dasselbe.</translation>
    </message>
    <message>
        <source>move images</source>
        <translation>Bilder verschieben</translation>
    </message>
    <message>
        <source>exclude images</source>
        <translation>Bilder ausschließen</translation>
    </message>
    <message>
        <source>include images</source>
        <translation>Bilder einschließen</translation>
    </message>
    <message>
        <source>%1 shown, %2 chosen</source>
        <translation>%1 gezeigt, %2 gewählt</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
</context>
<context>
    <name>headroom::SampleViewer</name>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Animals: %1</source>
        <translation>Tiere: %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>Channel %1 (unused)</source>
        <translation>Kanal %1 (ungenutzt)</translation>
    </message>
</context>
<context>
    <name>headroom::ScanPage</name>
    <message>
        <source>Reading the dataset…</source>
        <translation>Datensatz wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the dataset</source>
        <translation>Datensatz lesen</translation>
    </message>
    <message>
        <source>The images appear once they have been found</source>
        <translation>Die Bilder erscheinen, sobald sie gefunden sind</translation>
    </message>
    <message>
        <source>Labelled frames of videos are decoded first, and cached for the next time. The sidebar shows the time left.</source>
        <translation>Gelabelte Einzelbilder von Videos werden zuerst dekodiert und für das nächste Mal zwischengespeichert. Die Seitenleiste zeigt die Restzeit.</translation>
    </message>
    <message numerus="yes">
        <source>Reading the dataset: %Ln files</source>
        <translation>
            <numerusform>Datensatz wird gelesen: %Ln Datei</numerusform>
            <numerusform>Datensatz wird gelesen: %Ln Dateien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::ScoreCards</name>
    <message>
        <source>pixels, lower is better</source>
        <translation>Pixel, niedriger ist besser</translation>
    </message>
    <message>
        <source>0 to 1, lower is better</source>
        <translation>0 bis 1, niedriger ist besser</translation>
    </message>
    <message>
        <source>0 to 1, higher is better</source>
        <translation>0 bis 1, höher ist besser</translation>
    </message>
    <message>
        <source>share, lower is better</source>
        <translation>Anteil, niedriger ist besser</translation>
    </message>
</context>
<context>
    <name>headroom::ScorePanel</name>
    <message>
        <source>Score against labels</source>
        <translation>Bewertung nach Zahl der Labels</translation>
    </message>
    <message>
        <source>Labelled pixels</source>
        <translation>Gelabelte Pixel</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
</context>
<context>
    <name>headroom::ScoreTable</name>
    <message>
        <source>Scores by class</source>
        <translation>Scores nach Klasse</translation>
    </message>
</context>
<context>
    <name>headroom::Scrubber</name>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>Decoding up to frame %1: %2</source>
        <translation>Dekodieren bis Frame %1: %2</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2 %)</translation>
    </message>
    <message>
        <source>Frame %1 (0 to %2)</source>
        <translation>Frame %1 (0 bis %2)</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>Heatmaps</translation>
    </message>
</context>
<context>
    <name>headroom::Sidebar</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Has a question</source>
        <translation>Hat eine Frage</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Nicht verwendbar</translation>
    </message>
    <message>
        <source>%1, fits</source>
        <translation>%1, passt</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Paused at %1%</source>
        <translation>Pause bei %1 %</translation>
    </message>
    <message>
        <source>Error %1 px</source>
        <translation>Fehler %1 px</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Paused, %1 to go</source>
        <translation>Pausiert, noch %1</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>%1 to vary</source>
        <translation>%1 zu variieren</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Conflicts: %1</source>
        <translation>Konflikte: %1</translation>
    </message>
    <message>
        <source>Labelled: %1</source>
        <translation>Gelabelt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln images</source>
        <translation>
            <numerusform>%Ln Bild</numerusform>
            <numerusform>%Ln Bilder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>headroom::SkeletonDialog</name>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Keypoint</source>
        <translation>Keypoint</translation>
    </message>
    <message>
        <source>Mirror pair</source>
        <translation>Spiegelpaar</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>Drag from one keypoint to another to join or part them. With Shift they become a pair that swaps in a mirror, as the ears do.</source>
        <translation>Ziehen Sie von einem Keypoint zu einem anderen, um sie zu verbinden oder zu trennen. Mit Umschalt werden sie ein Paar, das im Spiegel tauscht, wie die Ohren.</translation>
    </message>
</context>
<context>
    <name>headroom::SourceChooser</name>
    <message>
        <source>Validation images</source>
        <translation>Validierungsbilder</translation>
    </message>
    <message>
        <source>Training images</source>
        <translation>Trainingsbilder</translation>
    </message>
    <message>
        <source>Test images</source>
        <translation>Testbilder</translation>
    </message>
    <message>
        <source>All images</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Another dataset…</source>
        <translation>Anderer Datensatz…</translation>
    </message>
    <message>
        <source>A dataset to score the model on</source>
        <translation>Datensatz zum Bewerten des Modells</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Alle aus %1</translation>
    </message>
</context>
<context>
    <name>headroom::SweepController</name>
    <message>
        <source>Searching</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Preparing the sweep</source>
        <translation>Suche wird vorbereitet</translation>
    </message>
    <message>
        <source>copy settings</source>
        <translation>Einstellungen kopieren</translation>
    </message>
    <message>
        <source>Copying the trial</source>
        <translation>Versuch wird kopiert</translation>
    </message>
</context>
<context>
    <name>headroom::SweepForm</name>
    <message>
        <source>Tune for me</source>
        <translation>Für mich wählen</translation>
    </message>
    <message>
        <source>Vary…</source>
        <translation>Variieren…</translation>
    </message>
    <message>
        <source>Start the sweep</source>
        <translation>Suche starten</translation>
    </message>
    <message>
        <source>Chooses the few settings that matter most for this task.</source>
        <translation>Wählt die wenigen Einstellungen, auf die es bei dieser Aufgabe am meisten ankommt.</translation>
    </message>
    <message>
        <source>Time for the sweep</source>
        <translation>Zeit für die Suche</translation>
    </message>
    <message>
        <source>Do not vary “%1”</source>
        <translation>„%1“ nicht variieren</translation>
    </message>
    <message>
        <source>What the sweep varies</source>
        <translation>Was die Suche variiert</translation>
    </message>
    <message>
        <source>A sweep tries many settings briefly, and trains the better ones on. All else is as on the Model page. It goes on when the window is closed.</source>
        <translation>Eine Suche probiert viele Einstellungen kurz aus und trainiert die besseren weiter. Alles andere ist wie auf der Seite „Modell“. Sie läuft weiter, wenn das Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>A sweep searches for the best settings. Open a dataset first.</source>
        <translation>Eine Parametersuche findet die besten Einstellungen. Öffnen Sie zuerst einen Datensatz.</translation>
    </message>
</context>
<context>
    <name>headroom::SweepPage</name>
    <message>
        <source>New sweep</source>
        <translation>Neue Suche</translation>
    </message>
    <message>
        <source>This one stays on disk. Open its folder to see it again.</source>
        <translation>Diese bleibt auf der Platte. Öffnen Sie ihren Ordner, um sie wieder zu sehen.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>What the scores are shown against</source>
        <translation>Wogegen die Ergebnisse aufgetragen sind</translation>
    </message>
    <message>
        <source>Against steps</source>
        <translation>Über die Schritte</translation>
    </message>
    <message>
        <source>Against memory to predict (MiB)</source>
        <translation>Über den Speicher zur Vorhersage (MiB)</translation>
    </message>
    <message>
        <source>Against prediction time (ms)</source>
        <translation>Über die Vorhersagezeit (ms)</translation>
    </message>
    <message>
        <source>Against memory to train (MiB)</source>
        <translation>Über den Speicher zum Training (MiB)</translation>
    </message>
    <message>
        <source>The dashed line is the Pareto front: the best finished trial for each cost.</source>
        <translation>Die gestrichelte Linie ist die Pareto-Front: der beste fertige Versuch für jeden Aufwand.</translation>
    </message>
    <message>
        <source>Take settings</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Puts the trial&apos;s settings in the editor.</source>
        <translation>Übernimmt die Einstellungen des Versuchs in den Editor.</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Weitertrainieren</translation>
    </message>
    <message>
        <source>Trains a copy of a paused trial to its end.</source>
        <translation>Trainiert eine Kopie eines pausierten Versuchs zu Ende.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Makes a finished trial the window&apos;s run, to review and use it.</source>
        <translation>Macht einen fertigen Versuch zum Lauf des Fensters, um ihn zu prüfen und zu verwenden.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>headroom::Text</name>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Anchor scales</source>
        <translation>Ankergrößen</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>The sizes from which boxes start, at the training resolution. auto fits them to your objects. They follow a change of resolution.</source>
        <translation>Die Größen, von denen Boxen ausgehen, in der Trainingsauflösung. auto passt sie an Ihre Objekte an. Sie folgen einer Änderung der Auflösung.</translation>
    </message>
    <message>
        <source>Small anchors need the large feature maps.</source>
        <translation>Kleine Anker brauchen die großen Merkmalskarten.</translation>
    </message>
    <message>
        <source>Anchor ratios</source>
        <translation>Ankerformen</translation>
    </message>
    <message>
        <source>The shapes from which boxes start, as height over width. auto fits them to your objects.</source>
        <translation>Die Formen, von denen Boxen ausgehen, als Höhe durch Breite. auto passt sie an Ihre Objekte an.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>per image</source>
        <translation>je Bild</translation>
    </message>
    <message>
        <source>The box head&apos;s activations grow in proportion.</source>
        <translation>Die Aktivierungen des Box-Kopfs wachsen proportional.</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>The labelled images to learn from. They are only ever read.</source>
        <translation>Die gelabelten Bilder, aus denen gelernt wird. Sie werden immer nur gelesen.</translation>
    </message>
    <message>
        <source>Validation set</source>
        <translation>Validierungssatz</translation>
    </message>
    <message>
        <source>Separate images to score the model on. Without them, the dataset&apos;s own split or a held-back part is used.</source>
        <translation>Separate Bilder zum Bewerten des Modells. Ohne sie wird die eigene Teilmenge des Datensatzes oder ein zurückgehaltener Teil verwendet.</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>Where the videos of a SLEAP or LEAP file are, if they are neither where it says nor near it.</source>
        <translation>Wo die Videos einer SLEAP- oder LEAP-Datei liegen, wenn sie weder am dort genannten Ort noch in ihrer Nähe sind.</translation>
    </message>
    <message>
        <source>The part kept for validation if the dataset has no split: the last images of each class and numbered series.</source>
        <translation>Der Teil, der zur Validierung zurückgehalten wird, wenn der Datensatz keine Teilmengen hat: die letzten Bilder jeder Klasse und nummerierten Serie.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Mask values</source>
        <translation>Maskenwerte</translation>
    </message>
    <message>
        <source>auto recognises blurred edges, numbered objects and 255 for “ignore”. exact makes every value a class, and binary makes all but 0 one class.</source>
        <translation>auto erkennt verwischte Kanten, nummerierte Objekte und 255 für „ignorieren“. exact macht jeden Wert zu einer Klasse, binary alle außer 0 zu einer einzigen.</translation>
    </message>
    <message>
        <source>Labels drawn on</source>
        <translation>Gelabelt auf</translation>
    </message>
    <message>
        <source>For photographs that an EXIF tag turns, where the label file does not tell: whether labels were drawn on the upright image or on the pixels as stored.</source>
        <translation>Für Fotos, die ein EXIF-Tag dreht, wenn die Labeldatei es nicht verrät: ob die Labels auf dem aufrechten Bild oder auf den gespeicherten Pixeln gezeichnet wurden.</translation>
    </message>
    <message>
        <source>Labels to learn</source>
        <translation>Zu lernende Labels</translation>
    </message>
    <message>
        <source>Where a dataset has several kinds: the name of a table&apos;s column, or a part of the path that only the right masks have.</source>
        <translation>Wenn ein Datensatz mehrere Arten hat: der Name einer Tabellenspalte oder ein Teil des Pfads, den nur die richtigen Masken haben.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Images that are neither learned from nor scored. Choose them on the Data page. Your files stay as they are.</source>
        <translation>Bilder, die weder gelernt noch bewertet werden. Wählen Sie sie auf der Seite „Daten“. Ihre Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Moved to training</source>
        <translation>Ins Training</translation>
    </message>
    <message>
        <source>Images that are learned from, whichever split they came in.</source>
        <translation>Bilder, aus denen gelernt wird, egal aus welcher Teilmenge sie stammen.</translation>
    </message>
    <message>
        <source>Moved to validation</source>
        <translation>In die Validierung</translation>
    </message>
    <message>
        <source>Images that are scored during training, whichever split they came in.</source>
        <translation>Bilder, die während des Trainings bewertet werden, egal aus welcher Teilmenge sie stammen.</translation>
    </message>
    <message>
        <source>Moved to test</source>
        <translation>In den Test</translation>
    </message>
    <message>
        <source>Images that are kept out of training and its validation, whichever split they came in.</source>
        <translation>Bilder, die aus dem Training und seiner Validierung herausgehalten werden, egal aus welcher Teilmenge sie stammen.</translation>
    </message>
    <message>
        <source>Renamed classes</source>
        <translation>Neue Klassennamen</translation>
    </message>
    <message>
        <source>Old and new names of classes, applied in turn. Classes that get the same name are merged.</source>
        <translation>Alte und neue Namen von Klassen, der Reihe nach angewendet. Klassen, die denselben Namen erhalten, werden vereint.</translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>Caps the longer side when the resolution names the shorter one. 0 is no cap, and auto four times the shorter side.</source>
        <translation>Begrenzt die längere Seite, wenn die Auflösung die kürzere angibt. 0 ist unbegrenzt, auto das Vierfache der kürzeren Seite.</translation>
    </message>
    <message>
        <source>Keeps one very wide image from setting the size of all.</source>
        <translation>Verhindert, dass ein sehr breites Bild die Größe aller bestimmt.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>Backbone</translation>
    </message>
    <message>
        <source>The layers that turn pixels into features. Heavier ones need more images to do better.</source>
        <translation>Die Schichten, die aus Pixeln Merkmale machen. Schwerere brauchen mehr Bilder, um besser zu sein.</translation>
    </message>
    <message>
        <source>resnet50 needs about four times the memory per image of resnet18, and vgg16 2 GiB for its weights and their optimizer.</source>
        <translation>resnet50 braucht je Bild etwa viermal so viel Speicher wie resnet18, und vgg16 braucht 2 GiB für seine Gewichte und deren Optimierer.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The width of the first level, or of a detector&apos;s heads. More filters can learn finer distinctions, but train more slowly.</source>
        <translation>Die Breite der ersten Ebene oder der Köpfe eines Detektors. Mehr Filter können feinere Unterschiede lernen, verlangsamen aber das Training.</translation>
    </message>
    <message>
        <source>Twice the filters: twice the activations and four times the weights.</source>
        <translation>Doppelt so viele Filter: doppelt so viele Aktivierungen und viermal so viele Gewichte.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>The size at which the network sees your images. What you cannot make out in the preview, it cannot either.</source>
        <translation>Die Größe, in der das Netz Ihre Bilder sieht. Was Sie in der Vorschau nicht erkennen, erkennt es auch nicht.</translation>
    </message>
    <message>
        <source>Twice the side: four times the activations.</source>
        <translation>Doppelte Seitenlänge: viermal so viele Aktivierungen.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Activations follow the tile instead of the image.</source>
        <translation>Die Aktivierungen richten sich nach der Kachel statt nach dem Bild.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>How many images each learning step looks at. Larger batches give steadier but fewer steps.</source>
        <translation>Wie viele Bilder jeder Lernschritt betrachtet. Größere Batches ergeben ruhigere, aber weniger Schritte.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How often to go through the training images. Raise it if the score is still climbing at the end.</source>
        <translation>Wie oft die Trainingsbilder durchlaufen werden. Erhöhen Sie den Wert, wenn der Score am Ende noch steigt.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>How far each step moves the weights. Lower it if the loss jumps about, and raise it if the loss barely moves.</source>
        <translation>Wie weit jeder Schritt die Gewichte bewegt. Senken Sie sie, wenn der Loss springt, und erhöhen Sie sie, wenn er sich kaum bewegt.</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Hidden points</source>
        <translation>Verdeckte Punkte</translation>
    </message>
    <message>
        <source>Whether points that are labelled as covered are learned and scored. They are drawn as rings.</source>
        <translation>Ob als verdeckt gelabelte Punkte gelernt und bewertet werden. Sie werden als Ringe gezeichnet.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>The rule that updates the weights. adamw rarely needs tuning; sgd has a momentum of 0.9.</source>
        <translation>Die Regel, die die Gewichte aktualisiert. adamw muss selten abgestimmt werden; sgd hat ein Momentum von 0,9.</translation>
    </message>
    <message>
        <source>adamw and adam keep two copies of the weights, and sgd one.</source>
        <translation>adamw und adam halten zwei Kopien der Gewichte, sgd eine.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Lernratenplan</translation>
    </message>
    <message>
        <source>How the learning rate falls. cosine and linear end at zero; step divides it by ten at 60% and 85% of the run.</source>
        <translation>Wie die Lernrate fällt. cosine und linear enden bei null; step teilt sie bei 60 % und 85 % des Laufs durch zehn.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The first steps, over which the learning rate rises from zero.</source>
        <translation>Die ersten Schritte, in denen die Lernrate von null ansteigt.</translation>
    </message>
    <message>
        <source>Validate every</source>
        <translation>Validieren alle</translation>
    </message>
    <message>
        <source>How often the model is scored, besides at the end. auto is each epoch, or less often if that would take over a tenth of the work.</source>
        <translation>Wie oft das Modell bewertet wird, zusätzlich zum Ende. auto ist jede Epoche oder seltener, wenn das mehr als ein Zehntel der Arbeit ausmachen würde.</translation>
    </message>
    <message>
        <source>validations</source>
        <translation>Validierungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides the starting weights, the order of the images and their augmentation.</source>
        <translation>Bestimmt die Startgewichte, die Reihenfolge der Bilder und ihre Augmentierung.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Zahlenformat</translation>
    </message>
    <message>
        <source>fp16 and bf16 halve the activations.</source>
        <translation>fp16 und bf16 halbieren die Aktivierungen.</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>The most host memory that the whole program may use. auto is nine tenths of what is free at the start.</source>
        <translation>Wie viel Host-Speicher das ganze Programm höchstens nutzen darf. auto ist neun Zehntel dessen, was beim Start frei ist.</translation>
    </message>
    <message>
        <source>Caches and micro-batches shrink to fit. What is learned stays the same.</source>
        <translation>Caches und Micro-Batches schrumpfen, bis es passt. Das Gelernte bleibt gleich.</translation>
    </message>
    <message>
        <source>GPU memory limit</source>
        <translation>GPU-Speicherlimit</translation>
    </message>
    <message>
        <source>The most memory that the run may use on a graphics card. A Jetson&apos;s GPU counts towards the memory limit too.</source>
        <translation>Wie viel Speicher der Lauf auf einer Grafikkarte höchstens nutzen darf. Die GPU eines Jetson zählt auch zum Speicherlimit.</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>Micro-Batch</translation>
    </message>
    <message>
        <source>Activations grow in proportion.</source>
        <translation>Die Aktivierungen wachsen proportional.</translation>
    </message>
    <message>
        <source>Fewer activations, for more time. What is learned stays the same.</source>
        <translation>Weniger Aktivierungen, dafür mehr Zeit. Das Gelernte bleibt gleich.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>How many processor threads compute.</source>
        <translation>Wie viele Prozessor-Threads rechnen.</translation>
    </message>
    <message>
        <source>Loader threads</source>
        <translation>Lade-Threads</translation>
    </message>
    <message>
        <source>How many threads read and augment images ahead of time. With 0 the trainer does it itself.</source>
        <translation>Wie viele Threads Bilder im Voraus lesen und augmentieren. Bei 0 erledigt das Training es selbst.</translation>
    </message>
    <message>
        <source>Each holds one image at full size while it decodes.</source>
        <translation>Jeder hält beim Dekodieren ein Bild in voller Größe.</translation>
    </message>
    <message>
        <source>Save every</source>
        <translation>Speichern alle</translation>
    </message>
    <message>
        <source>How often a checkpoint is saved, besides at each best score and on pausing. auto is every five minutes.</source>
        <translation>Wie oft ein Checkpoint gespeichert wird, zusätzlich zu jedem besten Score und zum Pausieren. auto ist alle fünf Minuten.</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Checkpoint-Anzahl</translation>
    </message>
    <message>
        <source>How many recent checkpoints stay on disk, beside the best and the pinned ones.</source>
        <translation>Wie viele der letzten Checkpoints auf der Platte bleiben, neben dem besten und den angehefteten.</translation>
    </message>
    <message>
        <source>Back up to</source>
        <translation>Sichern nach</translation>
    </message>
    <message>
        <source>A folder on a second disk, where a copy of the run is kept up to date. Training goes on if the disk is unplugged.</source>
        <translation>Ein Ordner auf einer zweiten Platte, in dem eine Kopie des Laufs aktuell gehalten wird. Das Training geht weiter, wenn die Platte getrennt wird.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>The number of levels. Each one lets the network take in about twice as much of the image.</source>
        <translation>Die Anzahl der Ebenen. Mit jeder erfasst das Netz etwa doppelt so viel vom Bild.</translation>
    </message>
    <message>
        <source>Each level adds few activations, but up to four times the weights.</source>
        <translation>Jede Ebene bringt wenige Aktivierungen hinzu, aber bis zu viermal so viele Gewichte.</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>How many hourglasses follow each other. Each refines what the one before has found. auto is 1.</source>
        <translation>Wie viele Hourglass-Netze aufeinander folgen. Jedes verfeinert, was das vorige gefunden hat. auto ist 1.</translation>
    </message>
    <message>
        <source>Activations and weights grow in proportion.</source>
        <translation>Aktivierungen und Gewichte wachsen proportional.</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>none needs about a third less for activations.</source>
        <translation>none braucht etwa ein Drittel weniger für Aktivierungen.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>Vortrainiert</translation>
    </message>
    <message>
        <source>Freeze backbone</source>
        <translation>Backbone einfrieren</translation>
    </message>
    <message>
        <source>Keeps the starting weights of the feature layers, and trains only the last layer, a network&apos;s way back up to full size, or a detector&apos;s heads.</source>
        <translation>Behält die Startgewichte der Merkmalsschichten und trainiert nur die letzte Schicht, den Weg eines Netzes zurück zur vollen Größe oder die Köpfe eines Detektors.</translation>
    </message>
    <message>
        <source>Frozen layers need no gradients, optimizer state or kept activations.</source>
        <translation>Eingefrorene Schichten brauchen weder Gradienten noch Optimiererzustand oder aufbewahrte Aktivierungen.</translation>
    </message>
    <message>
        <source>Frozen stages</source>
        <translation>Eingefrorene Stufen</translation>
    </message>
    <message>
        <source>How many of the backbone&apos;s five stages keep their starting weights. auto is 2 for a pretrained detector, else 0.</source>
        <translation>Wie viele der fünf Stufen des Backbones ihre Startgewichte behalten. auto ist 2 bei einem vortrainierten Detektor, sonst 0.</translation>
    </message>
    <message>
        <source>The first stages have the largest activations, and the last the most weights.</source>
        <translation>Die ersten Stufen haben die größten Aktivierungen, die letzten die meisten Gewichte.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>How the dataset is read, where its files allow several ways. A validation set may be in another format.</source>
        <translation>Wie der Datensatz gelesen wird, wenn seine Dateien mehrere Lesarten zulassen. Ein Validierungsdatensatz darf ein anderes Format haben.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>The channels of an image that are learned from, counted from 0. Alpha follows the others, and is learned only if it is named.</source>
        <translation>Die Kanäle eines Bildes, aus denen gelernt wird, gezählt ab 0. Alpha folgt auf die anderen und wird nur gelernt, wenn es genannt ist.</translation>
    </message>
    <message>
        <source>Each adds to the images that wait, and to the first layer.</source>
        <translation>Jeder vergrößert die wartenden Bilder und die erste Schicht.</translation>
    </message>
    <message>
        <source>For label files that are not in UTF-8: the code page of the computer that saved them. It holds for all label files without a byte order mark.</source>
        <translation>Für Labeldateien, die nicht in UTF-8 sind: die Codepage des Rechners, der sie gespeichert hat. Sie gilt für alle Labeldateien ohne Byte Order Mark.</translation>
    </message>
    <message>
        <source>How many region proposals (RoIs) the box head trains on. More help in crowded images, but train more slowly.</source>
        <translation>Mit wie vielen vorgeschlagenen Regionen (RoIs) der Box-Kopf trainiert. Mehr helfen bei vollen Bildern, verlangsamen aber das Training.</translation>
    </message>
    <message>
        <source>How many region proposals the box head scores after NMS when it predicts. 0 takes only those that may hold an object, which is faster.</source>
        <translation>Wie viele vorgeschlagene Regionen der Box-Kopf beim Vorhersagen nach der NMS bewertet. 0 nimmt nur die, die ein Objekt enthalten könnten, was schneller ist.</translation>
    </message>
    <message>
        <source>Max. detections</source>
        <translation>Max. Detektionen</translation>
    </message>
    <message>
        <source>The maximum number of detections in one image after non-maximum suppression (NMS). auto is 100, or twice as many as the fullest image has.</source>
        <translation>Wie viele Detektionen nach der Non-Maximum Suppression (NMS) höchstens je Bild bleiben. auto ist 100 oder doppelt so viele, wie das vollste Bild hat.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Moves images by up to this fraction of their size.</source>
        <translation>Verschiebt Bilder um bis zu diesen Anteil ihrer Größe.</translation>
    </message>
    <message>
        <source>Changes brightness and contrast by up to this fraction.</source>
        <translation>Ändert Helligkeit und Kontrast um bis zu diesen Anteil.</translation>
    </message>
    <message>
        <source>Validation fraction</source>
        <translation>Validierungsanteil</translation>
    </message>
    <message>
        <source>Little, since a batch is computed in micro-batches with gradient accumulation.</source>
        <translation>Gering, da ein Batch in Micro-Batches mit Gradientenakkumulation berechnet wird.</translation>
    </message>
    <message>
        <source>Pulls the weights towards zero, which works against overfitting: learning the images by heart.</source>
        <translation>Zieht die Gewichte gegen null, was dem Overfitting entgegenwirkt: dem Auswendiglernen der Bilder.</translation>
    </message>
    <message>
        <source>Early stopping</source>
        <translation>Early Stopping</translation>
    </message>
    <message>
        <source>The patience of early stopping: training ends after this many validations without a better score. 0 never stops early.</source>
        <translation>Die Geduld (Patience) beim Early Stopping: Das Training endet nach so vielen Validierungen ohne besseren Score. 0 stoppt nie vorzeitig.</translation>
    </message>
    <message>
        <source>Micro-batches shrink and activation checkpointing is used to fit.</source>
        <translation>Micro-Batches schrumpfen und Activation Checkpointing kommt hinzu, bis es passt.</translation>
    </message>
    <message>
        <source>How many images of a batch are computed at once, in multiples of norm_group. Gradient accumulation adds up the micro-batches, so what is learned stays the same.</source>
        <translation>Wie viele Bilder eines Batches auf einmal berechnet werden, in Vielfachen von norm_group. Die Gradientenakkumulation summiert die Micro-Batches, sodass das Gelernte gleich bleibt.</translation>
    </message>
    <message>
        <source>Activation checkpointing</source>
        <translation>Activation Checkpointing</translation>
    </message>
    <message>
        <source>Activation checkpointing (gradient checkpointing) computes blocks a second time instead of keeping their results. auto does so for as few as it takes to fit.</source>
        <translation>Activation Checkpointing (Gradient Checkpointing) berechnet Blöcke ein zweites Mal, statt ihre Ergebnisse zu behalten. auto tut das nur für so viele wie nötig, damit es passt.</translation>
    </message>
    <message>
        <source>Ghost batch size</source>
        <translation>Ghost-Batchgröße</translation>
    </message>
    <message>
        <source>The group size of ghost batch norm: how many images batch norm averages over. It must divide the batch size, and is the same on every machine.</source>
        <translation>Die Gruppengröße der Ghost-Batch-Norm: über wie viele Bilder Batch-Norm mittelt. Der Wert muss ein Teiler der Batchgröße sein und ist auf jedem Rechner gleich.</translation>
    </message>
    <message>
        <source>One group is the smallest possible micro-batch.</source>
        <translation>Eine Gruppe ist der kleinstmögliche Micro-Batch.</translation>
    </message>
    <message>
        <source>The fraction of the last features that is hidden at random in training. Try it against overfitting, when the validation loss rises while the training loss falls.</source>
        <translation>Der Anteil der letzten Merkmale, der im Training zufällig ausgeblendet wird. Versuchen Sie es gegen Overfitting, wenn der Validierungs-Loss steigt, während der Trainings-Loss fällt.</translation>
    </message>
    <message>
        <source>Fewer activations, and a micro-batch can be a single image.</source>
        <translation>Weniger Aktivierungen, und ein Micro-Batch kann ein einzelnes Bild sein.</translation>
    </message>
    <message>
        <source>The standard deviation of the Gaussian in each keypoint&apos;s heatmap, at the training resolution. Make it about as large as your labels are uncertain.</source>
        <translation>Die Standardabweichung der Gaußglocke in der Heatmap jedes Keypoints, in der Trainingsauflösung. Wählen Sie sie etwa so groß wie die Unsicherheit Ihrer Labels.</translation>
    </message>
    <message>
        <source>Heatmap loss</source>
        <translation>Heatmap-Loss</translation>
    </message>
    <message>
        <source>cross-entropy treats each heatmap (confidence map) as a choice of one place. mse is LEAP&apos;s mean squared error, which takes many more steps.</source>
        <translation>cross-entropy behandelt jede Heatmap (Konfidenzkarte) als Wahl einer Position. mse ist der mittlere quadratische Fehler von LEAP, der viel mehr Schritte braucht.</translation>
    </message>
    <message>
        <source>Flip pairs</source>
        <translation>Spiegelpaare</translation>
    </message>
    <message>
        <source>The keypoints that change places in a flipped frame. auto goes by the label files and the names. Frames are not flipped until the pairs are known.</source>
        <translation>Die Keypoints, die in einem gespiegelten Frame die Plätze tauschen. auto richtet sich nach den Labeldateien und den Namen. Frames werden erst gespiegelt, wenn die Paare bekannt sind.</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>Das Wichtigste</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentierung</translation>
    </message>
    <message>
        <source>Machine and checkpoints</source>
        <translation>Rechner und Checkpoints</translation>
    </message>
    <message>
        <source>Anchors and boxes</source>
        <translation>Anker und Boxen</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>Trains on square crops of this size and predicts in overlapping tiles, so large images keep their detail. An epoch then takes enough crops to cover each image, and so more steps. 0 uses whole images.</source>
        <translation>Trainiert auf quadratischen Ausschnitten dieser Größe und sagt in überlappenden Kacheln vorher, sodass große Bilder ihre Details behalten. Eine Epoche deckt dann jedes Bild mit Ausschnitten ab und hat so mehr Schritte. 0 nimmt ganze Bilder.</translation>
    </message>
    <message>
        <source>Backbone&apos;s learning rate</source>
        <translation>Lernrate des Backbones</translation>
    </message>
    <message>
        <source>The backbone&apos;s learning rate, as a fraction of the run&apos;s. auto is lower for a pretrained ConvNeXt or DINOv2, which large steps would make forget what they know.</source>
        <translation>Die Lernrate des Backbones als Bruchteil der Lernrate des Laufs. auto ist bei einem vortrainierten ConvNeXt oder DINOv2 niedriger, da sie bei großen Schritten das Gelernte vergessen.</translation>
    </message>
    <message>
        <source>What to start from, as far as its layers and classes match. auto downloads a backbone&apos;s pretrained weights, and none is random ones.</source>
        <translation>Womit begonnen wird, soweit Schichten und Klassen passen. auto lädt die vortrainierten Gewichte eines Backbones herunter, none nimmt zufällige.</translation>
    </message>
    <message>
        <source>Prepares images as ImageNet&apos;s were. auto does so for weights from timm, torchvision or transformers.</source>
        <translation>Bereitet Bilder wie bei ImageNet auf. auto tut das bei Gewichten von timm, torchvision oder transformers.</translation>
    </message>
    <message>
        <source>Freeze batch norm</source>
        <translation>Batch-Norm einfrieren</translation>
    </message>
    <message>
        <source>Keeps the statistics and weights of a pretrained backbone&apos;s batch norm. Adapting them to your images usually learns better, so auto freezes them only in a frozen backbone and for batches of under four images.</source>
        <translation>Behält Statistiken und Gewichte der Batch-Norm eines vortrainierten Backbones bei. Sie an Ihre Bilder anzupassen lernt meist besser, daher friert auto sie nur in einem eingefrorenen Backbone und bei Batches mit weniger als vier Bildern ein.</translation>
    </message>
    <message>
        <source>Flips images at random. auto does so unless the classes may differ by side, as letters do, or the keypoints&apos; pairs are unknown. It flips upside down only if the images have no upright.</source>
        <translation>Spiegelt Bilder zufällig. auto tut das, außer die Klassen könnten sich nach der Seite unterscheiden wie Buchstaben, oder die Paare der Keypoints sind unbekannt. Auf den Kopf stellt es Bilder nur, wenn sie kein Oben haben.</translation>
    </message>
    <message>
        <source>Cached views</source>
        <translation>Gespeicherte Ansichten</translation>
    </message>
    <message>
        <source>A frozen backbone computes the features of this many versions of each image once, the first of them unaugmented. The last layer then learns from those in seconds. 0 augments and computes anew each time.</source>
        <translation>Ein eingefrorenes Backbone berechnet einmal die Merkmale so vieler Versionen jedes Bildes, die erste ohne Augmentierung. Die letzte Schicht lernt dann in Sekunden daraus. 0 augmentiert und rechnet jedes Mal neu.</translation>
    </message>
    <message>
        <source>A few kilobytes for each view of each image.</source>
        <translation>Einige Kilobyte je Ansicht jedes Bildes.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Trains for about this long on this machine, instead of a number of epochs. It becomes a number of steps when the run starts. With more time, auto chooses a larger model or a higher resolution.</source>
        <translation>Trainiert auf diesem Rechner etwa so lange, statt einer Zahl von Epochen. Beim Start wird daraus eine Zahl von Schritten. Mit mehr Zeit wählt auto ein größeres Modell oder eine höhere Auflösung.</translation>
    </message>
    <message>
        <source>Trains for this many steps instead of a time or a number of epochs. 0 goes by those.</source>
        <translation>Trainiert so viele Schritte statt einer Zeit oder einer Zahl von Epochen. 0 richtet sich nach diesen.</translation>
    </message>
    <message>
        <source>Last fit after</source>
        <translation>Abschlusstraining nach</translation>
    </message>
    <message>
        <source>After this step the model learns from the validation images too, and is no longer scored. 0 is never. auto does so if labels are few, and Headroom has chosen the model, the split and the steps.</source>
        <translation>Nach diesem Schritt lernt das Modell auch aus den Validierungsbildern und wird nicht mehr bewertet. 0 heißt nie. auto tut das, wenn es wenige Labels gibt und Headroom Modell, Aufteilung und Schritte gewählt hat.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>The share of the examples that are pieced together from four images, so that each step sees more objects. The end of a run has none. auto is half for boxes, unless the objects are large.</source>
        <translation>Der Anteil der Beispiele, die aus vier Bildern zusammengesetzt werden, damit jeder Schritt mehr Objekte sieht. Am Ende eines Laufs gibt es keine. auto ist für Boxen die Hälfte, außer bei großen Objekten.</translation>
    </message>
    <message>
        <source>Balance classes</source>
        <translation>Klassen ausgleichen</translation>
    </message>
    <message>
        <source>Keeps the layers in scale, so that they learn faster. batch usually learns best; auto takes group for a batch of one, and for masks on a mix of dark and bright images.</source>
        <translation>Hält die Schichten im Maß, damit sie schneller lernen. batch lernt meist am besten; auto nimmt group bei Batchgröße eins und für Masken auf einer Mischung dunkler und heller Bilder.</translation>
    </message>
    <message>
        <source>Where to compute. auto takes the first GPU that works, and says so if it has to use the CPU instead. With several devices, a process on each takes a share of every batch (data parallelism), and has the memory limits to itself.</source>
        <translation>Wo gerechnet wird. auto nimmt die erste GPU, die funktioniert, und sagt es, wenn stattdessen die CPU rechnen muss. Bei mehreren Geräten übernimmt auf jedem ein Prozess einen Teil jedes Batches (Datenparallelität) und hat die Speichergrenzen für sich.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>Niedrigster Score</translation>
    </message>
    <message>
        <source>Objects that score less are dropped. auto is fitted on the validation images.</source>
        <translation>Objekte mit niedrigerem Score entfallen. auto wird an den Validierungsbildern angepasst.</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>Kleinste Fläche</translation>
    </message>
    <message>
        <source>Objects with fewer pixels are dropped. auto is fitted on the validation images.</source>
        <translation>Objekte mit weniger Pixeln entfallen. auto wird an den Validierungsbildern angepasst.</translation>
    </message>
    <message>
        <source>Training crop</source>
        <translation>Trainingsausschnitt</translation>
    </message>
    <message>
        <source>Trains on crops of this size, while predictions see whole tiles. Small crops bring more images into each step. 0 trains on whole tiles.</source>
        <translation>Trainiert mit Ausschnitten dieser Größe, während Vorhersagen ganze Kacheln sehen. Kleine Ausschnitte bringen mehr Bilder in jeden Schritt. 0 trainiert mit ganzen Kacheln.</translation>
    </message>
    <message>
        <source>The activations of training follow the crop.</source>
        <translation>Die Aktivierungen des Trainings folgen dem Ausschnitt.</translation>
    </message>
    <message>
        <source>classify gives each image one class, segment gives each pixel one, detect draws a box around each object, instances outlines each object to count and measure it, and pose finds the keypoints of an animal.</source>
        <translation>classify gibt jedem Bild eine Klasse, segment jedem Pixel eine, detect zeichnet eine Box um jedes Objekt, instances umreißt jedes Objekt, um es zu zählen und zu messen, und pose findet die Keypoints eines Tieres.</translation>
    </message>
    <message>
        <source>Draws the images of rare classes more often, places tiles on each class of a mask alike, and gives thin classes more weight. With a training crop, it takes more crops from images of a rare size. Without it, a short run may never learn a rare class.</source>
        <translation>Zieht die Bilder seltener Klassen öfter, legt Kacheln auf jede Klasse einer Maske gleich oft und gewichtet dünne Klassen stärker. Mit einem Trainingsausschnitt nimmt es mehr Ausschnitte aus Bildern seltener Größe. Ohne das lernt ein kurzer Lauf eine seltene Klasse vielleicht nie.</translation>
    </message>
    <message>
        <source>The kind of network. auto goes by your data and your time. To classify, convnet suits small images, resnet photographs and mlp tiny centred images. unet draws masks, and flow-unet those of single objects. To detect, ssd is lighter than faster-rcnn. For poses, hourglass takes in more of a frame than leap, and centernet finds several animals. The models named backbone- start from a pretrained backbone of your choice.</source>
        <translation>Die Art des Netzes. auto richtet sich nach Ihren Daten und Ihrer Zeit. Zum Klassifizieren passt convnet zu kleinen Bildern, resnet zu Fotos und mlp zu winzigen zentrierten Bildern. unet zeichnet Masken, und flow-unet die einzelner Objekte. Zum Erkennen ist ssd leichter als faster-rcnn. Bei Posen erfasst hourglass mehr vom Bild als leap, und centernet findet mehrere Tiere. Die Modelle mit backbone- im Namen starten von einem vortrainierten Backbone Ihrer Wahl.</translation>
    </message>
    <message>
        <source>The number format of the activations: fp16 and bf16 train in mixed precision. auto takes fp16 on GPUs with tensor cores, and returns to fp32 if that overflows. For instances with a time, it takes bf16 on a CPU that is faster in it.</source>
        <translation>Das Zahlenformat der Aktivierungen: fp16 und bf16 trainieren mit Mixed Precision. auto nimmt fp16 auf GPUs mit Tensor-Kernen und kehrt bei einem Überlauf zu fp32 zurück. Für Instanzen mit einer Zeitvorgabe nimmt es bf16 auf einer CPU, die darin schneller ist.</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Landmarken</translation>
    </message>
    <message>
        <source>The keypoints that mark the arena and belong to no animal. A model for several animals leaves them out. auto takes those that are never labelled on an animal.</source>
        <translation>Die Keypoints, die die Arena markieren und zu keinem Tier gehören. Ein Modell für mehrere Tiere lässt sie aus. auto nimmt die, die nie an einem Tier gelabelt sind.</translation>
    </message>
    <message>
        <source>Enlarges or shrinks half of the images by up to this fraction, or nine in ten for several animals.</source>
        <translation>Vergrößert oder verkleinert die Hälfte der Bilder um bis zu diesen Anteil, bei mehreren Tieren neun von zehn.</translation>
    </message>
    <message>
        <source>Rotates half of the images by up to this angle, or nine in ten for several animals. Use 180 for views from above, which have no upright.</source>
        <translation>Dreht die Hälfte der Bilder um bis zu diesen Winkel, bei mehreren Tieren neun von zehn. Nehmen Sie 180 für Draufsichten, die kein Oben haben.</translation>
    </message>
    <message>
        <source>Copy and paste</source>
        <translation>Kopieren und Einfügen</translation>
    </message>
    <message>
        <source>The share of the examples into which animals from another frame are pasted, so that the model learns to tell animals apart where they touch. auto is half for animals that are seen from above.</source>
        <translation>Der Anteil der Beispiele, in die Tiere aus einem anderen Bild eingefügt werden, damit das Modell lernt, Tiere zu unterscheiden, die sich berühren. auto ist die Hälfte bei Tieren, die von oben zu sehen sind.</translation>
    </message>
    <message>
        <source>Elastic deformation</source>
        <translation>Elastische Verformung</translation>
    </message>
    <message>
        <source>Bends images smoothly, by up to this fraction of their size, so that the model sees postures that the labels lack. auto is 0.05 for several animals, and otherwise 0.</source>
        <translation>Verbiegt Bilder sanft, um bis zu diesen Anteil ihrer Größe, damit das Modell Haltungen sieht, die in den Labels fehlen. auto ist 0.05 bei mehreren Tieren und sonst 0.</translation>
    </message>
</context>
<context>
    <name>headroom::ThresholdSlider</name>
    <message>
        <source>Confidence from %1%</source>
        <translation>Konfidenz ab %1 %</translation>
    </message>
    <message>
        <source>Confidence threshold</source>
        <translation>Konfidenzschwelle</translation>
    </message>
    <message>
        <source>Keypoints below it are drawn as rings. Boxes and objects below it are neither drawn nor written.</source>
        <translation>Keypoints darunter werden als Ringe gezeichnet. Boxen und Objekte darunter werden weder gezeichnet noch geschrieben.</translation>
    </message>
</context>
<context>
    <name>headroom::ThumbnailGrid</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>headroom::TimeCard</name>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Duration not known yet</source>
        <translation>Dauer noch unbekannt</translation>
    </message>
    <message>
        <source>Steps: %1, epochs: %2</source>
        <translation>Schritte: %1, Epochen: %2</translation>
    </message>
    <message>
        <source>Quick look</source>
        <translation>Kurzer Blick</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestmöglich</translation>
    </message>
</context>
<context>
    <name>headroom::TimelineBar</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Voriges Einzelbild</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Nächstes Einzelbild</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>headroom::ToastStack</name>
    <message>
        <source>Show all…</source>
        <translation>Alles zeigen…</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>headroom::TrackTimeline</name>
    <message>
        <source>Tracks over time</source>
        <translation>Spuren im Zeitverlauf</translation>
    </message>
    <message>
        <source>Click a track&apos;s name to choose it, and a second one to swap or join them. A paler bar is less sure. The marks are contacts, jumps and gaps.</source>
        <translation>Klicken Sie auf den Namen einer Spur, um sie zu wählen, und auf einen zweiten, um beide zu tauschen oder zu verbinden. Ein blasserer Balken ist unsicherer. Die Marken sind Kontakte, Sprünge und Lücken.</translation>
    </message>
</context>
<context>
    <name>headroom::TracksPanel</name>
    <message>
        <source>Follow each animal</source>
        <translation>Jedem Tier folgen</translation>
    </message>
    <message>
        <source>Tick “Track” on the Predict tab, open earlier tracks, or track the predictions of Headroom or SLEAP. Then correct the identities, and measure speeds, distances and zones.</source>
        <translation>Haken Sie bei der Vorhersage „Verfolgen“ an, öffnen Sie frühere Spuren, oder verfolgen Sie Vorhersagen von Headroom oder SLEAP. Korrigieren Sie dann die Identitäten, und messen Sie Tempo, Abstände und Zonen.</translation>
    </message>
    <message>
        <source>Open tracks…</source>
        <translation>Spuren öffnen…</translation>
    </message>
    <message>
        <source>Track predictions…</source>
        <translation>Vorhersagen verfolgen…</translation>
    </message>
    <message>
        <source>The tracks are shown without their video.</source>
        <translation>Die Spuren werden ohne ihr Video gezeigt.</translation>
    </message>
    <message>
        <source>Video to show</source>
        <translation>Anzuzeigendes Video</translation>
    </message>
    <message>
        <source>Back to the video</source>
        <translation>Zurück zum Video</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Open a folder of predictions</source>
        <translation>Ordner mit Vorhersagen öffnen</translation>
    </message>
    <message>
        <source>Track predictions</source>
        <translation>Vorhersagen verfolgen</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>How many animals does the video have? Leave 0 if they come and go.</source>
        <translation>Wie viele Tiere hat das Video? Lassen Sie 0 stehen, wenn sie kommen und gehen.</translation>
    </message>
    <message>
        <source>Where should the tracks go?</source>
        <translation>Wohin sollen die Spuren?</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>Vorhersagen werden gelesen</translation>
    </message>
    <message>
        <source>Writing the tables</source>
        <translation>Tabellen werden geschrieben</translation>
    </message>
    <message>
        <source>The tables and plots are in %1.</source>
        <translation>Die Tabellen und Diagramme liegen in %1.</translation>
    </message>
</context>
<context>
    <name>headroom::TrainPage</name>
    <message>
        <source>Predictions for validation images appear here while the run trains in this window.</source>
        <translation>Hier erscheinen Vorhersagen für Validierungsbilder, solange der Lauf in diesem Fenster trainiert.</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bester Score</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Loss</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation>Validierungsbilder</translation>
    </message>
    <message>
        <source>The run is in %1.</source>
        <translation>Der Lauf liegt in %1.</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>Noch kein Lauf</translation>
    </message>
    <message>
        <source>Open a dataset and press Train, at the bottom right, to watch loss, score and memory here.</source>
        <translation>Öffnen Sie einen Datensatz und drücken Sie unten rechts auf Trainieren, um hier Loss, Score und Speicher zu verfolgen.</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Bestwert: %1</translation>
    </message>
    <message>
        <source>in epoch %1; lower is better</source>
        <translation>in Epoche %1; niedriger ist besser</translation>
    </message>
    <message>
        <source>in epoch %1; higher is better</source>
        <translation>in Epoche %1; höher ist besser</translation>
    </message>
    <message>
        <source>patience: %1 of %2</source>
        <translation>Geduld: %1 von %2</translation>
    </message>
    <message>
        <source>at step %1</source>
        <translation>bei Schritt %1</translation>
    </message>
    <message>
        <source>images per second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>Fast fertig</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Limit %1</translation>
    </message>
</context>
<context>
    <name>headroom::TrendNote</name>
    <message>
        <source>The run has ended early. Its messages say why.</source>
        <translation>Der Lauf hat vorzeitig geendet. Seine Meldungen nennen den Grund.</translation>
    </message>
    <message>
        <source>The run has finished.</source>
        <translation>Der Lauf ist fertig.</translation>
    </message>
    <message>
        <source>take advice</source>
        <translation>Empfehlung anwenden</translation>
    </message>
    <message>
        <source>Lower the learning rate</source>
        <translation>Lernrate senken</translation>
    </message>
    <message>
        <source>Pause, and keep the best</source>
        <translation>Anhalten und Bestes behalten</translation>
    </message>
    <message>
        <source>Start again with a lower rate</source>
        <translation>Neu mit kleinerer Lernrate</translation>
    </message>
    <message>
        <source>Start again with more augmentation</source>
        <translation>Neu mit mehr Augmentierung</translation>
    </message>
    <message>
        <source>Train twice as long</source>
        <translation>Doppelt so lang trainieren</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Ergebnisse ansehen</translation>
    </message>
    <message>
        <source>The run ended while the model was still improving.</source>
        <translation>Der Lauf endete, während das Modell noch besser wurde.</translation>
    </message>
</context>
<context>
    <name>headroom::TrialPlot</name>
    <message>
        <source>Scores of the trials</source>
        <translation>Ergebnisse der Versuche</translation>
    </message>
</context>
<context>
    <name>headroom::TrialTable</name>
    <message>
        <source>Paused at %1%</source>
        <translation>Pause bei %1 %</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>Anderer Seed</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester</translation>
    </message>
    <message>
        <source>Within noise</source>
        <translation>Im Rauschen</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Memory to predict</source>
        <translation>Speicher zur Vorhersage</translation>
    </message>
    <message>
        <source>Prediction time</source>
        <translation>Vorhersagezeit</translation>
    </message>
</context>
<context>
    <name>headroom::TuningBar</name>
    <message>
        <source>Press Enter to change it while the run trains.</source>
        <translation>Drücken Sie die Eingabetaste, um den Wert zu ändern, während der Lauf trainiert.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>auto: %1</translation>
    </message>
</context>
<context>
    <name>headroom::ValueHistogram</name>
    <message>
        <source>Histogram of the measurement</source>
        <translation>Histogramm der Messgröße</translation>
    </message>
    <message>
        <source>Click a bar to list and outline only its objects.</source>
        <translation>Klicken Sie auf einen Balken, um nur seine Objekte aufzulisten und zu umreißen.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>headroom::VariationEditor</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Vary “%1” in a sweep</source>
        <translation>„%1“ in einer Suche variieren</translation>
    </message>
</context>
<context>
    <name>headroom::Viewfinder</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>headroom::WelcomePage</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a dataset…</source>
        <translation>Datensatz öffnen…</translation>
    </message>
    <message>
        <source>A sample that trains in under a minute</source>
        <translation>Ein Beispiel, das in unter einer Minute trainiert</translation>
    </message>
    <message>
        <source>Welcome to Headroom</source>
        <translation>Willkommen bei Headroom</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>A folder for each class, a table, or IDX files</source>
        <translation>Ein Ordner je Klasse, eine Tabelle oder IDX-Dateien</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Images beside masks, or outlines from COCO, LabelMe or CVAT</source>
        <translation>Bilder neben Masken oder Umrisse aus COCO, LabelMe oder CVAT</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Pascal VOC, COCO, YOLO, a table or TFRecords</source>
        <translation>Pascal VOC, COCO, YOLO, eine Tabelle oder TFRecords</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>DeepLabCut, SLEAP, LEAP, COCO or YOLO</source>
        <translation>DeepLabCut, SLEAP, LEAP, COCO oder YOLO</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Use a camera…</source>
        <translation>Kamera verwenden…</translation>
    </message>
    <message>
        <source>Label images…</source>
        <translation>Bilder labeln…</translation>
    </message>
    <message>
        <source>Train a model on your own images, within the memory that you have.</source>
        <translation>Trainieren Sie ein Modell mit Ihren eigenen Bildern und dem Speicher, den Sie haben.</translation>
    </message>
    <message>
        <source>Or drop a folder or a video on this window, with or without labels. Your files are only ever read.</source>
        <translation>Oder ziehen Sie einen Ordner oder ein Video auf dieses Fenster, mit oder ohne Labels. Ihre Dateien werden nur gelesen.</translation>
    </message>
</context>
<context>
    <name>headroom::Workspace</name>
    <message>
        <source>copy settings</source>
        <translation>Einstellungen kopieren</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>Noch nichts zum Lernen</translation>
    </message>
    <message>
        <source>Go on labelling</source>
        <translation>Weiter labeln</translation>
    </message>
</context>
</TS>
