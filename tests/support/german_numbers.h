#pragma once

namespace headroom::test {

/// While it lives, both Qt and the C library write a half as "0,5".
class GermanNumbers {
public:
    /// Throws if the locale cannot be made, which takes Debian's package `locales`.
    GermanNumbers();
    ~GermanNumbers();
    GermanNumbers(const GermanNumbers&) = delete;
    GermanNumbers& operator=(const GermanNumbers&) = delete;
};

} // namespace headroom::test
