#include "core/tasks/sided_classes.h"

#include "core/tasks/segment/mask_scorer.h"

#include <QRegularExpression>

namespace headroom {
namespace {

/// The name's words in lower case, with spaces between them: "turnLeft_2" becomes "turn left".
QString wordsOf(QString name)
{
    static const QRegularExpression gap(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))");
    return name.replace(gap, " ").trimmed().toLower();
}

bool namesASide(const QString& name)
{
    static const QRegularExpression side(
        R"(left|clockwise|[左右왼좌]|오른|\b(right|link[se]|recht|gauche|droit|izquierd|derech|esquerd|direit)"
        R"(|sinist|de[sx]te?r|starboard|лев|прав)|(turn|go|keep)right|(east|west)\b|\b([lr][th]?|c?cw)\b)",
        QRegularExpression::UseUnicodePropertiesOption);
    return wordsOf(name).contains(side);
}

bool namesAnEnd(const QString& name)
{
    static const QRegularExpression end(
        R"(\b(up|down|top|bottom|lower|north|south|invert|flip|mirror|revers|oben|unten)|[上下])");
    return wordsOf(name).contains(end);
}

/// An Asymmetry below this is what chance gives on a few dozen images.
constexpr double slightAsymmetry = 0.1;

bool isPlaceholder(const QString& name)
{
    static const QRegularExpression placeholder(R"(^([a-z]?|class|cls|label|category|region|id)$)");
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    return wordsOf(name).contains(placeholder) || name.contains(colour);
}

} // namespace

bool classesMayDifferBySide(const DataProfile& profile)
{
    QStringList objects = profile.classes;
    if (traitsOf(profile.labelKind).isPerPixel)
        objects.removeAt(backgroundOf(objects));
    return std::ranges::any_of(profile.classes, namesASide) ||
           (objects.size() > 1 && std::ranges::any_of(objects, isPlaceholder));
}

bool classesAreNamedAfterAnEnd(const DataProfile& profile)
{
    return std::ranges::any_of(profile.classes, namesAnEnd);
}

bool taggedImagesMayDifferBySide(const Dataset& dataset)
{
    return dataset.survey.leftRight.byClass > slightAsymmetry ||
           std::ranges::any_of(dataset.profile.classes, namesASide) ||
           classesAreNamedAfterAnEnd(dataset.profile);
}

bool hasNoUpright(const Dataset& dataset)
{
    const Asymmetry& asymmetry = dataset.survey.topBottom;
    if (classesAreNamedAfterAnEnd(dataset.profile))
        return false;
    // Photographs of a road come to only 0.05, and where an object lies in them tells of its size and shape.
    constexpr double noAsymmetry = 0.03;
    return traitsOf(dataset.profile.labelKind).isSpatial
               ? asymmetry.shared < noAsymmetry
               : std::max(asymmetry.shared, asymmetry.byClass) < slightAsymmetry;
}

} // namespace headroom
