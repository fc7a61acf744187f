#include "app/cli/replies.h"
#include "core/base/text.h"

namespace headroom {

Command trainCommand()
{
    return {.name = "train",
            .usage = "[CONFIG.yaml] [key=value ...] --out RUN [--stop-at STEP] [--force]",
            .summary = Tr::tr("Trains a model into a new folder."),
            .flags = {"force"},
            .valueOptions = {"out", "stop-at"},
            .run =
                [](const Invocation& invocation) {
                    const Arguments& arguments = invocation.arguments;
                    return trainInTerminal(NewRun{arguments.settings(invocation.console.warningHandler()),
                                                  arguments.required("out"),
                                                  arguments.settingsBeforeOverrides()},
                                           invocation, runOptionsOf(arguments));
                },
            .takesRanks = true};
}

} // namespace headroom
