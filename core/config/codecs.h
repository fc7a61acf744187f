#pragma once

#include "core/config/parameter.h"

namespace headroom::codecs {

/// Turns text into a typed value and back, the same under every locale.
template <typename T>
struct Codec {
    std::function<std::optional<T>(const QString&)> parse;
    std::function<QString(const T&)> format;
    Domain domain;
};

// `stops` is a space-separated list of the values that a slider visits.

Codec<int> integer(int minimum, int maximum, const QString& stops = {});
Codec<double> real(double minimum, double maximum, const QString& stops = {});
Codec<Resolution> resolution(const QString& stops);
Codec<Bytes> byteSize();
/// Accepts "90s", "10min" or "1h30min". "none" stands for zero.
Codec<std::chrono::seconds> duration();
Codec<DeviceName> device();
Codec<QString> path();
/// Accepts any text. "auto" stands for the empty string.
Codec<QString> plainText();
/// Accepts a path or a name on Hugging Face. "none" stands for the empty string.
Codec<QString> weights();
/// Accepts up to a dozen numbers, which it sorts and deduplicates.
Codec<std::vector<double>> numberList(double minimum, double maximum, const QString& example);
/// Accepts "a:b,c:d" or "none". A comma, colon or percent sign in a name is percent-encoded, as in a URL.
Codec<NamePairs> namePairs(const QString& example);
/// Accepts "a,b", with any comma or percent sign in a name percent-encoded. The empty text is the empty list.
Codec<QStringList> nameList();
/// Accepts channel indices such as "0,2". "all" stands for the empty list.
Codec<std::vector<int>> channelList();
/// Accepts an encoding that iconv knows. "none" stands for the empty string.
Codec<QString> encoding();
Codec<nn::Backbone> backbone();
Codec<bool> onOrOff();

template <typename T>
Codec<T> choice(const std::vector<std::pair<QString, T>>& options)
{
    Codec<T> codec;
    codec.parse = [options](const QString& text) -> std::optional<T> {
        const auto found = std::ranges::find(options, text.toLower(), &std::pair<QString, T>::first);
        return found == options.end() ? std::nullopt : std::optional(found->second);
    };
    codec.format = [options](const T& value) {
        return std::ranges::find(options, value, &std::pair<QString, T>::second)->first;
    };
    codec.domain.kind = Domain::Kind::Choice;
    for (const auto& option : options)
        codec.domain.words.append(option.first);
    return codec;
}

template <typename T>
Codec<Auto<T>> orAuto(const Codec<T>& plain)
{
    Codec<Auto<T>> codec;
    codec.parse = [parse = plain.parse](const QString& text) -> std::optional<Auto<T>> {
        if (text.toLower() == "auto")
            return Auto<T>();
        const std::optional<T> value = parse(text);
        return value ? std::optional<Auto<T>>(*value) : std::nullopt;
    };
    codec.format = [format = plain.format](const Auto<T>& value) {
        return value.isAuto() ? QString("auto") : format(*value);
    };
    codec.domain = plain.domain;
    codec.domain.words.prepend("auto");
    return codec;
}

} // namespace headroom::codecs
