#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace headroom::test {

/// Makes a Qt Test class known by its name in snake case. One program holds many, since each link with
/// LibTorch is slow.
bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> create);

/// Runs the suite that the first argument names, and passes the rest to Qt Test.
int runSuite(int argc, char** argv);

/// The message of what `action` throws; empty if it throws nothing.
QString errorOf(const std::function<void()>& action);

} // namespace headroom::test

#define HEADROOM_SUITE(Class)                                                                                \
    static const bool is##Class##Registered = headroom::test::registerSuite(#Class, std::make_unique<Class>)

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SKIP_UNDER_A_SANITIZER() QSKIP("The sanitizer's own memory would count against the limit.")
#else
#define SKIP_UNDER_A_SANITIZER() static_cast<void>(0)
#endif

// These evaluate `text` and `actual` once, where QVERIFY2 would do so again for its message.
// `text` is copied, since it may be a part of a temporary.

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& verifiedText = QString(text);                                                         \
        QVERIFY2(verifiedText.contains(part), qPrintable(verifiedText));                                     \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const auto verifiedValue = (actual);                                                                 \
        QVERIFY2(std::abs(verifiedValue - (expected)) <= (tolerance),                                        \
                 qPrintable(QString("%1 is not near %2").arg(verifiedValue).arg(expected)));                 \
    } while (false)
