#include "tests/support/german_numbers.h"

#include "tests/support/fixtures.h"

#include <QLocale>
#include <QProcess>

#include <clocale>
#include <stdexcept>

namespace headroom::test {

GermanNumbers::GermanNumbers()
{
    const Folder folder;
    QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"});
    qputenv("LOCPATH", folder.path().toUtf8());
    const bool isSet = std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr; // NOLINT(concurrency-mt-unsafe)
    qunsetenv("LOCPATH");
    if (!isSet)
        throw std::runtime_error("localedef has made no German locale");
    QLocale::setDefault(QLocale(QLocale::German));
}

GermanNumbers::~GermanNumbers()
{
    QLocale::setDefault(QLocale::c());
    std::setlocale(LC_ALL, "C.UTF-8"); // NOLINT(concurrency-mt-unsafe)
}

} // namespace headroom::test
