#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

// The program itself, run as a user's script would run it.

namespace headroom::test {

struct Result {
    int status = -1;
    QJsonObject json;
    QString messages;

    QJsonValue operator[](const char* key) const { return json[key]; }
};

inline Result finish(QProcess& process)
{
    process.waitForFinished(120'000);
    return {process.exitCode(), QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
            process.readAllStandardError()};
}

/// The words are split at spaces.
inline Result headroomWith(const QString& words)
{
    QProcess process;
    process.start(HEADROOM_PROGRAM, words.split(' ') << "--json");
    return finish(process);
}

} // namespace headroom::test
