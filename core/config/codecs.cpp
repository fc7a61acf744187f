#include "core/config/codecs.h"

#include "core/base/text.h"
#include "core/io/encoding.h"
#include "core/nn/backbones.h"

#include <QRegularExpression>
#include <QUrl>

#include <cmath>
#include <set>

namespace headroom::codecs {
namespace {

constexpr int minSide = 4;
constexpr int maxSide = 16384;

QRegularExpressionMatch matchWhole(const char* pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption)
        .match(text);
}

std::optional<double> parseNumber(QString text)
{
    if (text.startsWith("0,")) // Only here is a comma surely a decimal mark: "1,000" may be a thousand.
        text[1] = '.';
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString formatNumber(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

/// A list in YAML comes with an entry on each line, where commas need no escaping.
QStringList entriesOf(const QString& text)
{
    return text.split(text.contains('\n') ? '\n' : ',', Qt::SkipEmptyParts);
}

/// Percent-encodes the `reserved` characters and line breaks, as in a URL. A space at either end is encoded
/// too, since it would otherwise be trimmed.
QString escaped(const QString& name, QByteArrayView reserved)
{
    QString text;
    for (qsizetype index = 0; index < name.size(); ++index) {
        const QChar character = name[index];
        const bool isOuterSpace = character.isSpace() && (index == 0 || index == name.size() - 1);
        const bool needsEscaping = isOuterSpace || character == '\n' ||
                                   (character.unicode() < 128 && reserved.contains(character.toLatin1()));
        text += needsEscaping ? QString::fromLatin1(QUrl::toPercentEncoding(character)) : character;
    }
    return text;
}

/// Decodes percent-encoding. A percent sign without two hexadecimal digits after it stands for itself.
QString unescaped(const QString& text)
{
    static const QRegularExpression bare("%(?![0-9A-Fa-f]{2})");
    return QUrl::fromPercentEncoding(text.trimmed().replace(bare, "%25").toUtf8());
}

Domain openDomain(std::function<QString()> form, const QString& stops, QStringList words = {})
{
    return {Domain::Kind::Open, std::move(form), std::move(words), stops.split(' ', Qt::SkipEmptyParts)};
}

} // namespace

Codec<int> integer(int minimum, int maximum, const QString& stops)
{
    return {
        [=](const QString& text) -> std::optional<int> {
            const std::optional<double> value = parseNumber(text);
            // "1.000" is refused, since it is one in London and a thousand in Berlin.
            if (!value || *value != std::floor(*value) || *value < minimum || *value > maximum ||
                matchWhole(R"(\d+\.\d{3})", text).hasMatch())
                return std::nullopt;
            return static_cast<int>(*value);
        },
        [](int value) { return QString::number(value); },
        openDomain([=] { return fill(Tr::tr("a whole number from %1 to %2"), minimum, maximum); }, stops)};
}

Codec<double> real(double minimum, double maximum, const QString& stops)
{
    const auto form = [=] {
        return fill(Tr::tr("a number from %1 to %2"), formatNumber(minimum), formatNumber(maximum));
    };
    return {[=](const QString& text) {
                const std::optional<double> value = parseNumber(text);
                return value && *value >= minimum && *value <= maximum ? value : std::nullopt;
            },
            formatNumber, openDomain(form, stops)};
}

Codec<Resolution> resolution(const QString& stops)
{
    using Kind = Resolution::Kind;
    const auto parse = [](const QString& text) -> std::optional<Resolution> {
        if (text.toLower() == "native")
            return Resolution{};
        if (const QRegularExpressionMatch scale = matchWhole(R"((\d+)\s*%)", text); scale.hasMatch()) {
            const int percent = scale.captured(1).toInt();
            return percent >= 1 && percent <= 400
                       ? std::optional(Resolution{.kind = Kind::Scale, .percent = percent})
                       : std::nullopt;
        }
        const QRegularExpressionMatch match = matchWhole(R"((\d+)(?:\s*[x×]\s*(\d+))?)", text);
        const bool exact = match.capturedLength(2) > 0;
        const int width = match.captured(1).toInt();
        const int height = match.captured(exact ? 2 : 1).toInt();
        if (std::min(width, height) < minSide || std::max(width, height) > maxSide)
            return std::nullopt;
        return Resolution{exact ? Kind::Exact : Kind::ShorterSide, width, height};
    };
    const auto format = [](const Resolution& value) -> QString {
        if (value.kind == Kind::Native)
            return "native";
        if (value.kind == Kind::Scale)
            return QString::number(value.percent) + '%';
        return value.kind == Kind::Exact ? fill("%1x%2", value.width, value.height)
                                         : QString::number(value.width);
    };
    const auto form = [] {
        return fill(Tr::tr("a size such as 320x240, or the shorter side such as 256, from %1 to %2, or a "
                           "scale such as 50%"),
                    minSide, maxSide);
    };
    Domain domain = openDomain(form, stops, {"native"});
    domain.magnitude = [](const QString& text) {
        return text == "native" || text.endsWith('%') ? maxSide : text.section('x', 0, 0).toDouble();
    };
    return {parse, format, domain};
}

Codec<Bytes> byteSize()
{
    const auto parse = [](const QString& text) -> std::optional<Bytes> {
        const QRegularExpressionMatch match = matchWhole(R"((\d+(?:\.\d+)?)\s*(?:([kmgt])(i?b?)|b?))", text);
        const auto power =
            match.capturedLength(2) > 0 ? QString("kmgt").indexOf(match.captured(2).toLower()) + 1 : 0;
        const double base = match.captured(3).toLower() == "b" ? 1000 : 1024;
        const double bytes = match.captured(1).toDouble() * std::pow(base, power);
        // A bare "512" would be 512 bytes, which is surely a mistake.
        if (bytes < MiB || bytes > 1024 * 1024 * GiB)
            return std::nullopt;
        return std::llround(bytes);
    };
    const auto format = [](Bytes bytes) {
        if (bytes % GiB == 0)
            return fill("%1GiB", bytes / GiB);
        return bytes % MiB == 0 ? fill("%1MiB", bytes / MiB) : fill("%1B", bytes);
    };
    Domain domain = openDomain(
        [] { return Tr::tr("a size such as 1GiB, 512M or 1.5 GB"); },
        "384MiB 512MiB 768MiB 1GiB 1536MiB 2GiB 3GiB 4GiB 6GiB 8GiB 12GiB 16GiB 24GiB 32GiB 64GiB");
    domain.magnitude = [parse](const QString& text) { return static_cast<double>(parse(text).value_or(0)); };
    return {parse, format, domain};
}

Codec<std::chrono::seconds> duration()
{
    using namespace std::chrono_literals;
    const auto parse = [](const QString& text) -> std::optional<std::chrono::seconds> {
        if (text.toLower() == "none")
            return 0s;
        const QRegularExpressionMatch match = matchWhole(
            R"((?:(\d+(?:\.\d+)?)\s*h)?\s*(?:(\d+(?:\.\d+)?)\s*m(?:in)?)?\s*(?:(\d+)\s*s)?)", text);
        const auto part = [&](int index) { return match.captured(index).toDouble(); };
        const std::chrono::duration<double> total = part(1) * 1h + part(2) * 1min + part(3) * 1s;
        if (total < 1s || total > 1000h)
            return std::nullopt;
        return std::chrono::round<std::chrono::seconds>(total);
    };
    const auto format = [](std::chrono::seconds time) {
        if (time == 0s)
            return QString("none");
        if (time % 1h == 0s)
            return fill("%1h", time / 1h);
        return time % 1min == 0s ? fill("%1min", time / 1min) : fill("%1s", time.count());
    };
    Domain domain = openDomain([] { return Tr::tr("a duration such as 90s, 10min or 1h30min"); },
                               "15s 30s 1min 2min 3min 5min 10min 20min 30min 1h 2h 4h 8h 16h");
    domain.words = {"none"};
    domain.magnitude = [parse](const QString& text) {
        return static_cast<double>(parse(text).value_or(0s).count());
    };
    return {parse, format, domain};
}

Codec<DeviceName> device()
{
    const auto parse = [](const QString& text) -> std::optional<DeviceName> {
        if (matchWhole(R"(cpu(, ?cpu){0,63})", text).hasMatch())
            return DeviceName{{}, std::vector<std::optional<int>>(text.count(','))};
        if (!matchWhole(R"(cuda(:\d{1,2}(, ?(cuda:)?\d{1,2})*)?)", text).hasMatch())
            return std::nullopt;
        std::vector<std::optional<int>> indices;
        for (const QString& name : text.split(',')) {
            const int index = name.section(':', -1).toInt();
            if (std::ranges::count(indices, index) > 0)
                return std::nullopt;
            indices.emplace_back(index);
        }
        return DeviceName{indices.front(), {indices.begin() + 1, indices.end()}};
    };
    const auto format = [](const DeviceName& name) {
        QString text = name.cudaIndex ? fill("cuda:%1", *name.cudaIndex) : QString("cpu");
        for (const std::optional<int>& index : name.further)
            text += ',' + (index ? QString::number(*index) : QString("cpu"));
        return text;
    };
    return {
        parse, format,
        openDomain([] { return Tr::tr("cuda:N for another GPU, or several such as cuda:0,1 or cpu,cpu"); },
                   {}, {"cpu", "cuda:0"})};
}

Codec<QString> path()
{
    return {[](const QString& text) { return text; },
            [](const QString& value) { return value; },
            {Domain::Kind::Path, [] { return Tr::tr("a folder"); }}};
}

Codec<QString> weights()
{
    return {[](const QString& text) { return text == "none" ? QString() : text; },
            [](const QString& value) { return value.isEmpty() ? "none" : value; },
            {.kind = Domain::Kind::Path,
             .form = [] { return Tr::tr("a run, a safetensors file, or a name on Hugging Face"); },
             .words = {"none"},
             .takesHubNames = true}};
}

Codec<std::vector<double>> numberList(double minimum, double maximum, const QString& example)
{
    constexpr std::size_t maxCount = 12;
    const auto parse =
        [number = real(minimum, maximum).parse](QString text) -> std::optional<std::vector<double>> {
        if (text.contains(';')) // Between semicolons, commas are decimal marks.
            text.replace(',', '.');
        // YAML's lists come with brackets or dashes.
        static const QRegularExpression separator(R"([,;\[\]\s]+(- )?|^- )");
        std::set<double> values;
        for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
            const std::optional<double> value = number(word);
            if (!value)
                return std::nullopt;
            values.insert(*value);
        }
        if (values.empty() || values.size() > maxCount)
            return std::nullopt;
        return std::vector(values.begin(), values.end());
    };
    const auto format = [](const std::vector<double>& values) {
        QStringList words;
        std::ranges::transform(values, std::back_inserter(words), formatNumber);
        return words.join(',');
    };
    const auto form = [=] {
        return fill(Tr::tr("a list such as %1, of up to %2 numbers from %3 to %4"), example, maxCount,
                    formatNumber(minimum), formatNumber(maximum));
    };
    return {parse, format, {Domain::Kind::List, form}};
}

Codec<NamePairs> namePairs(const QString& example)
{
    const auto parse = [](const QString& text) -> std::optional<NamePairs> {
        NamePairs pairs;
        if (text.toLower() == "none")
            return pairs;
        for (const QString& pair : entriesOf(text)) {
            const QStringList names = pair.split(':');
            if (names.size() != 2 || names[0].trimmed().isEmpty() || names[1].trimmed().isEmpty())
                return std::nullopt;
            pairs.emplace_back(unescaped(names[0]), unescaped(names[1]));
        }
        return pairs.empty() ? std::nullopt : std::optional(pairs);
    };
    const auto format = [](const NamePairs& pairs) {
        QStringList words;
        for (const auto& [left, right] : pairs)
            words.append(escaped(left, "%,:") + ':' + escaped(right, "%,:"));
        return words.isEmpty() ? QString("none") : words.join(',');
    };
    return {parse,
            format,
            {Domain::Kind::List, [example] { return fill(Tr::tr("pairs such as %1"), example); }, {"none"}}};
}

Codec<QStringList> nameList()
{
    const auto parse = [](const QString& text) {
        QStringList names = entriesOf(text);
        std::ranges::transform(names, names.begin(), unescaped);
        return names;
    };
    const auto format = [](QStringList names) {
        for (QString& name : names)
            name = escaped(name, "%,");
        return names.join(',');
    };
    return {parse,
            format,
            {Domain::Kind::List, [] {
                 return Tr::tr(
                     "images, folders or patterns within the dataset, such as cat/7.jpg,blurred,*_copy.png");
             }}};
}

Codec<std::vector<int>> channelList()
{
    const auto parse = [](const QString& text) -> std::optional<std::vector<int>> {
        std::vector<int> channels;
        if (text.toLower() == "all")
            return channels;
        for (const QString& entry : entriesOf(text)) {
            if (!matchWhole(R"(\s*[0-9]{1,3}\s*)", entry).hasMatch() ||
                std::ranges::count(channels, entry.toInt()) > 0)
                return std::nullopt;
            channels.push_back(entry.toInt());
        }
        return channels.empty() ? std::nullopt : std::optional(channels);
    };
    const auto format = [](const std::vector<int>& channels) {
        QStringList numbers;
        for (const int channel : channels)
            numbers.append(QString::number(channel));
        return channels.empty() ? "all" : numbers.join(',');
    };
    return {parse, format,
            openDomain([] { return Tr::tr("numbers of channels, such as 0,2"); }, {}, {"all"})};
}

Codec<QString> plainText()
{
    return {[](const QString& text) { return std::optional(text == "auto" ? QString() : text); },
            [](const QString& text) { return text.isEmpty() ? "auto" : text; },
            openDomain([] { return Tr::tr("any name"); }, {}, {"auto"})};
}

Codec<QString> encoding()
{
    const auto parse = [](const QString& text) -> std::optional<QString> {
        if (text.toLower() == "none")
            return QString();
        return !text.isEmpty() && NamedEncoding::isKnown(text) ? std::optional(text) : std::nullopt;
    };
    return {parse, [](const QString& name) { return name.isEmpty() ? "none" : name; },
            openDomain([] { return Tr::tr("any other that iconv knows"); }, {},
                       {"none", "cp1252", "cp1251", "gbk", "big5", "shift_jis", "euc-kr"})};
}

Codec<nn::Backbone> backbone()
{
    std::vector<std::pair<QString, nn::Backbone>> options;
    for (const nn::BackboneTraits& traits : nn::backbones())
        options.emplace(options.begin(), QString::fromUtf8(traits.name), traits.kind);
    return choice(options);
}

Codec<bool> onOrOff()
{
    // The first name of each value is the one that is written. YAML's `true` and `false` are read too.
    Codec<bool> codec = choice<bool>({{"off", false}, {"on", true}, {"false", false}, {"true", true}});
    codec.domain.words.resize(2);
    return codec;
}

} // namespace headroom::codecs
