#include "core/sweeps/variation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tasks/parameters/parameter_table.h"

namespace headroom {
namespace {

/// The value as the parameter itself writes it. Throws InputError.
QString canonical(const Parameter& parameter, const QString& value)
{
    Settings settings;
    parameter.assign(settings, value.trimmed());
    return parameter.text(settings);
}

bool takesFractions(const Parameter& parameter, double low, double high)
{
    Settings settings;
    return parameter.tryAssign(settings, QString::number(low + std::min((high - low) / 2, 0.5), 'f', 9));
}

bool isLogarithmic(double low, double high)
{
    return low > 0 && high >= 5 * low;
}

/// The digits of `index` in a base, mirrored at the point: 0, 1/2, 1/4, 3/4 and so on in base 2.
double radicalInverse(int index, int base)
{
    double value = 0;
    for (double weight = 1.0 / base; index > 0; index /= base, weight /= base)
        value += index % base * weight;
    return value;
}

int primeAfter(int number)
{
    for (int divisor = 2, candidate = number + 1;; ++divisor) {
        if (divisor >= candidate)
            return candidate;
        if (candidate % divisor == 0) {
            ++candidate;
            divisor = 1;
        }
    }
}

} // namespace

Variation Variation::parse(const QString& text)
{
    const QString values = text.section('=', 1);
    const Parameter& varied = headroom::parameter(text.section('=', 0, 0).trimmed());
    if (!canVary(varied))
        throw InputError(fill(Tr::tr("%1 cannot vary in a sweep, since all trials share their files, their "
                                     "length and their machine. Give it one value, as %1=…"),
                              varied.key));
    Variation variation{&varied, {}, values.contains("..")};
    for (const QString& value : values.split(variation.isRange ? ".." : "/", Qt::SkipEmptyParts))
        variation.values.append(canonical(varied, value));
    variation.values.removeDuplicates();
    const auto isNumber = [](const QString& value) {
        bool isValid = false;
        value.toDouble(&isValid);
        return isValid;
    };
    const QStringList& all = variation.values;
    const bool isRising =
        all.size() == 2 && std::ranges::all_of(all, isNumber) && all[0].toDouble() < all[1].toDouble();
    if (variation.isRange ? !isRising : all.size() < 2)
        throw InputError(fill(Tr::tr("“%1” is neither a rising range, such as lr=1e-4..1e-1, nor a set of "
                                     "several values, such as filters=8/16/32."),
                              text));
    return variation;
}

Variation Variation::between(const Parameter& parameter, qsizetype firstStop, qsizetype lastStop)
{
    const QStringList stops = parameter.domain.stops.sliced(firstStop, lastStop - firstStop + 1);
    if (takesFractions(parameter, stops.first().toDouble(), stops.last().toDouble()))
        return {&parameter, {canonical(parameter, stops.first()), canonical(parameter, stops.last())}, true};
    return {&parameter, stops};
}

Variation Variation::around(const Parameter& parameter, const QString& value, double factor)
{
    const Domain& domain = parameter.domain;
    const auto stopNear = [&](double number) {
        constexpr double almostZero = 1e-9;
        const auto distance = [&](const QString& stop) {
            return std::abs(std::log((domain.magnitude(stop) + almostZero) / (number + almostZero)));
        };
        return std::ranges::min_element(domain.stops, {}, distance) - domain.stops.begin();
    };
    const double centre = domain.magnitude(value);
    const qsizetype first = std::min(stopNear(centre / factor), domain.stops.size() - 2);
    return between(parameter, first, std::max(stopNear(centre * factor), first + 1));
}

QString Variation::text() const
{
    return parameter->key + '=' + values.join(isRange ? ".." : "/");
}

QString Variation::valueAt(double quantile) const
{
    if (!isRange)
        return values[static_cast<qsizetype>(quantile * static_cast<double>(values.size()))];
    const double low = values.first().toDouble();
    const double high = values.last().toDouble();
    // Each whole number gets the half on either side of it, the ends too.
    const bool isWhole = !takesFractions(*parameter, low, high);
    const double from = low - (isWhole ? 0.5 : 0);
    const double to = high + (isWhole ? 0.5 : 0);
    const double value =
        isLogarithmic(low, high) ? from * std::pow(to / from, quantile) : std::lerp(from, to, quantile);
    const double rounded = isWhole ? std::round(value) : QString::number(value, 'g', 3).toDouble();
    return canonical(*parameter, QString::number(std::clamp(rounded, low, high), 'g', 12));
}

double Variation::placeOf(const QString& value) const
{
    if (!isRange)
        return static_cast<double>(values.indexOf(value)) / static_cast<double>(values.size() - 1);
    const double low = values.first().toDouble();
    const double high = values.last().toDouble();
    return isLogarithmic(low, high) ? std::log(value.toDouble() / low) / std::log(high / low)
                                    : (value.toDouble() - low) / (high - low);
}

bool canVary(const Parameter& parameter)
{
    // `hidden_points` changes which labels are scored. The sweep varies `seed` itself, to measure the noise.
    static const QStringList shared{"time",     "epochs", "steps",        "validate_every",
                                    "last_fit", "seed",   "hidden_points"};
    return parameter.section != &sections::data && parameter.section != &sections::machine &&
           parameter.domain.kind != Domain::Kind::Path && !shared.contains(parameter.key);
}

Variations variationsFor(const Recipe& recipe)
{
    Variations variations;
    const auto add = [&](const QString& key, double factor) {
        const Parameter& varied = parameter(key);
        const QString value = varied.text(recipe.settings);
        if (varied.appliesTo(recipe.settings) && value.toDouble() > 0) // What is off, is so for a reason.
            variations.push_back(Variation::around(varied, value, factor));
    };
    add("lr", 6);
    if (recipe.isPretrained())
        add("backbone_lr", 5);
    else
        add("filters", 2);
    add(recipe.task().traits().tunedKey, 2.5);
    return variations;
}

std::optional<Changes> nextPoint(const Variations& variations, std::span<const Changes> taken)
{
    // A Halton sequence. It meets every cell of a grid of some hundred long before this many points.
    constexpr int maxPoints = 20'000;
    for (int index = 1; index <= maxPoints; ++index) {
        Changes point;
        for (int base = 1; const Variation& variation : variations) {
            base = primeAfter(base);
            // The shift keeps a point off the borders between the members of a set.
            const double quantile = std::fmod(radicalInverse(index, base) + 1e-9, 1);
            point[variation.parameter->key] = variation.valueAt(quantile);
        }
        if (std::ranges::find(taken, point) == taken.end())
            return point;
    }
    return std::nullopt;
}

} // namespace headroom
