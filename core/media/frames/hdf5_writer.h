#pragma once

#include <QByteArrayList>
#include <QString>

#include <span>
#include <variant>
#include <vector>

namespace headroom {

/// A new HDF5 file, with the types that h5py gives to NumPy's. Its functions throw Error, naming the file.
class Hdf5Writer {
public:
    /// A QString is stored as Python's str, and a QByteArray as its bytes.
    using Attribute = std::variant<std::int64_t, double, QString, QByteArray>;
    enum class Type : std::uint8_t { Bool, UInt8, Int32, UInt32, Int64, UInt64, Float, Double };

    struct Column {
        const char* name;
        Type type;
    };

    explicit Hdf5Writer(QString path);
    ~Hdf5Writer();
    Hdf5Writer(const Hdf5Writer&) = delete;
    Hdf5Writer& operator=(const Hdf5Writer&) = delete;

    void addGroup(const QString& name);
    void setAttribute(const QString& object, const char* name, const Attribute& value);
    void addIntegers(const QString& name, std::span<const std::int64_t> values);
    void addTexts(const QString& name, const QByteArrayList& texts);
    /// Appends to an array of packed records, which the first call creates. `values` has one row after
    /// another.
    void appendRows(const QString& name, const std::vector<Column>& columns, std::span<const double> values);
    /// Adds an array of byte sequences, each of which is asked for when it is written.
    void addBlobs(const QString& name, std::int64_t count,
                  const std::function<QByteArray(std::int64_t)>& blobAt);
    /// Completes the file.
    void close();

private:
    void addArray(const QString& name, std::int64_t type, std::size_t count, const void* data);
    void check(std::int64_t status) const;

    QString m_path;
    std::int64_t m_file;
};

} // namespace headroom
