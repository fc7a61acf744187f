// Makes the edits that standard input names, in the first image of a label project, and answers each line
// with "ok" once the editor has confirmed it, or else with the error.
//
//   box LEFT TOP RIGHT BOTTOM | paint LEFT TOP RIGHT BOTTOM | undo

#include "core/labelling/label_editor.h"
#include "core/projects/catalogue.h"

#include <QCoreApplication>

#include <iostream>

using namespace headroom;

namespace {

void perform(const QStringList& words, LabelEditor& editor)
{
    const Bounds area{words.value(1).toFloat(), words.value(2).toFloat(), words.value(3).toFloat(),
                      words.value(4).toFloat()};
    if (words.first() == "box") {
        editor.add(Instance(Box{area}));
    } else if (words.first() == "paint") {
        editor.paint({Shape::rectangle(area)}, 1);
    } else {
        editor.project().undo();
        editor.reload();
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    LabelEditor editor(QCoreApplication::arguments().value(1));
    editor.open({1}, Catalogue::of(editor.project()).fileOf({1}).size);
    for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
        try {
            perform(QString::fromStdString(line).split(' '), editor);
            std::cout << "ok\n";
        } catch (const Error& error) {
            std::cout << error.what() << '\n';
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
