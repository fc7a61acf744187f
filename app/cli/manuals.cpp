#include "app/cli/manuals.h"

#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {
namespace {

constexpr const char* manualTemplate = R"(.\" -*- coding: UTF-8 -*-
.TH HEADROOM 1 "" "Headroom %1"
.SH NAME
headroom \- train vision models within the memory that you have
.SH SYNOPSIS
.B headroom
[DATASET | PROJECT | RUN]
.br
.B headroom
COMMAND [key=value ...] [OPTION ...] [\-\-json]
.SH DESCRIPTION
Without a command, it opens the window. No command needs a display.
With \-\-json, standard output is one JSON object.
.SH COMMANDS
%2.SH SETTINGS
They are given as key=value, or as the lines of a YAML file.
%3.SH EXIT STATUS
0 done or paused, 2 bad input, 3 does not fit, 1 anything else.
.SH SEE ALSO
The whole manual is in share/doc/headroom, beside the folder of the program.
)";

constexpr const char* completionTemplate = R"(# Completes the commands, options, keys and values of headroom.
_headroom() {
    local line=${COMP_LINE:0:COMP_POINT} words=
    local word=${line##* }
    if ((COMP_CWORD == 1)); then
        words='%1'
    elif [[ $word == -* ]]; then
        case ${COMP_WORDS[1]} in
%2        esac
    elif [[ $word == *=* ]]; then
        case ${word%%=*} in
%3        esac
        word=${word#*=}
    elif [[ $word ]]; then
        words='%4'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word"; [[ $words && ($word == -* || $word != "${line##* }") ]] || compgen -f -- "$word")
    [[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace 2>/dev/null
    return 0
}
complete -o filenames -F _headroom headroom
)";

QString entryOf(const QString& term, const QString& text)
{
    const auto line = [](QString words) {
        return "\\&" + words.replace('\\', "\\e").replace('-', "\\-").simplified() + '\n';
    };
    return ".TP\n.B\n" + line(term) + line(text);
}

} // namespace

std::vector<Command> formsOf(const Command& command)
{
    if (command.subcommands.empty())
        return {command};
    std::vector<Command> forms = command.subcommands;
    for (Command& form : forms)
        form.name.prepend(command.name + ' ');
    return forms;
}

QString manualPage(std::span<const Command> commands)
{
    QString usages;
    for (const Command& command : commands) {
        for (const Command& form : formsOf(command))
            usages += entryOf(form.name + ' ' + form.usage, form.summary);
    }
    QString keys;
    for (const Parameter& each : parameters())
        keys += entryOf(each.key + '=' + each.defaultText,
                        fill("%1 It takes %2.", each.help.translated(), each.domain.describe()));
    return fill(manualTemplate, HEADROOM_VERSION, usages, keys);
}

QString bashCompletion(std::span<const Command> commands)
{
    const auto branch = [](const QString& name, const QString& words) {
        return fill("        %1) words='%2' ;;\n", name, words);
    };
    QStringList names;
    QString options;
    for (const Command& command : commands) {
        names.append(command.name);
        QStringList known;
        for (const Command& form : formsOf(command))
            known += form.flags + form.valueOptions;
        options += branch(command.name, "--" + (known + QStringList{"json", "help"}).join(" --"));
    }
    QStringList keys;
    QString values;
    for (const Parameter& each : parameters()) {
        keys.append(each.key + '=');
        if (each.domain.kind != Domain::Kind::Path && !each.domain.words.isEmpty())
            values += branch(each.key, each.domain.words.join(' '));
    }
    return fill(completionTemplate, names.join(' '), options, values, keys.join(' '));
}

} // namespace headroom
