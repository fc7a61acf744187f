#pragma once

#include "core/tasks/recipe.h"

#include <span>

namespace headroom {

/// The values that a sweep tries for one parameter: a set such as "filters=8/16/32", or a range such as
/// "lr=1e-4..1e-1".
struct Variation {
    const Parameter* parameter = nullptr;
    QStringList values; ///< The members of a set, or the lower and the upper end of a range.
    bool isRange = false;

    /// Throws InputError.
    static Variation parse(const QString& text);
    /// What lies from one stop of a parameter's slider to a later one. Whole numbers become the set of those
    /// stops, since networks compute fastest with round ones.
    static Variation between(const Parameter& parameter, qsizetype firstStop, qsizetype lastStop);
    /// From about `value` divided by `factor` to about `value` times `factor`, on the parameter's slider.
    static Variation around(const Parameter& parameter, const QString& value, double factor);

    /// The text that parse() takes.
    QString text() const;
    /// Maps [0, 1) evenly to the values. A range that spans a factor of five or more is taken by its
    /// logarithm.
    QString valueAt(double quantile) const;
    /// Where a value lies, from 0 for the first to 1 for the last.
    double placeOf(const QString& value) const;

    bool operator==(const Variation&) const = default;
};

using Variations = std::vector<Variation>;

/// Trials must stay comparable, so the data, the machine and the length of a run cannot vary.
bool canVary(const Parameter& parameter);

/// The few parameters that matter most for a recipe, each around its value there.
Variations variationsFor(const Recipe& recipe);

/// The first point of a quasi-random sequence that is not among `taken`. Empty if none is left.
std::optional<Changes> nextPoint(const Variations& variations, std::span<const Changes> taken);

} // namespace headroom
