#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"
#include "core/config/settings.h"
#include "core/media/camera/camera_address.h"
#include "core/media/pixel_size.h"
#include "core/runs/checkpoints.h"

#include <QCommandLineParser>

namespace headroom {

/// The words after a command's name: paths, "key=value" pairs and options. Errors throw InputError.
class Arguments {
public:
    Arguments(const QStringList& words, const QStringList& flags, const QStringList& valueOptions);

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QString required(const QString& option) const;
    /// Returns all values of an option, which may be repeated and may hold a comma-separated list.
    QStringList values(const QString& option) const
    {
        return m_parser.values(option).join(',').split(',', Qt::SkipEmptyParts);
    }
    /// Returns all values of an option that may be repeated, each as it is.
    QStringList each(const QString& option) const { return m_parser.values(option); }
    /// Parses an option as a number from 0 to 1. The result is empty if the option is absent.
    std::optional<double> fraction(const QString& option) const;

    /// The option "scale", if it is given.
    std::optional<PixelSize> pixelSize() const
    {
        return has("scale") ? std::optional(PixelSize::parse(value("scale"))) : std::nullopt;
    }
    /// Returns the paths, and throws unless there is exactly one for each of `names`. The error message names
    /// the missing one.
    QStringList paths(const QStringList& names) const;
    /// The same, but more may follow.
    QStringList pathsOfAtLeast(const QStringList& names) const
    {
        return m_paths.size() < names.size() ? paths(names) : m_paths;
    }
    /// The camera that one of paths() names, if it names one.
    std::optional<CameraAddress> cameraAt(qsizetype index) const;
    /// The first path, or an empty string.
    QString firstPath() const { return m_paths.value(0); }
    const QStringList& assignments() const { return m_assignments; }

    /// Starts from the defaults, applies the YAML file if a path is given, and then applies the assignments.
    Settings settings(const Warn& warn) const;
    /// Returns the YAML file's own settings, from which anchors are rescaled to an overridden resolution. The
    /// result is empty if there is no file, or if an assignment sets `anchor_scales`.
    std::optional<Settings> settingsBeforeOverrides() const;
    CheckpointChoice checkpoint(CheckpointChoice::Kind byDefault) const;
    std::optional<std::int64_t> stopAt() const;

private:
    QCommandLineParser m_parser;
    QStringList m_paths;
    std::map<qsizetype, CameraAddress> m_cameras; // by their places in `m_paths`
    QStringList m_assignments;
};

} // namespace headroom
