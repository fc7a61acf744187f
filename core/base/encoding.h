#pragma once

#include <QString>

#include <optional>

namespace headroom {

/// Decodes UTF-8 or UTF-16, and ends all lines in "\n". Empty if the bytes are neither, nor in a fallback.
std::optional<QString> decodeText(const QByteArray& bytes);

/// While one lives, text on its thread that is no UTF-8 or UTF-16 is taken to be in the given encoding.
/// Guessing one would make garbled classes.
class FallbackEncoding {
public:
    /// `name` is one of iconv's, or empty for none.
    explicit FallbackEncoding(const QString& name);
    ~FallbackEncoding();
    FallbackEncoding(const FallbackEncoding&) = delete;
    FallbackEncoding& operator=(const FallbackEncoding&) = delete;

    static bool isKnown(const QString& name);
    /// The name in force on this thread.
    static QString current();

private:
    std::optional<QByteArray> m_outer;
};

/// Throws InputError that says what to do about a file that decodeText() has refused.
[[noreturn]] void throwNotText(const QString& path);

} // namespace headroom
