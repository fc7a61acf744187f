#include "core/media/frames/hdf5_writer.h"

#include "core/base/overloaded.h"
#include "core/io/files.h"
#include "core/media/frames/hdf5.h"
#include "core/media/frames/hdf5_handle.h"

#include <QFile>

namespace headroom {
namespace {

/// libhdf5 1.10 keeps the identifier of a file that it failed to close, as on a full disk, and crashes on it
/// in its exit handler. That handler can only be declined before the library's first use.
[[maybe_unused]] const herr_t exitHandlerStatus = H5dont_atexit();

hid_t stringType(std::size_t length)
{
    const hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, std::max<std::size_t>(length, 1));
    H5Tset_strpad(type, H5T_STR_NULLPAD);
    return type;
}

hid_t numberTypeOf(Hdf5Writer::Type type)
{
    return std::array{H5T_NATIVE_INT8,  H5T_NATIVE_UINT8,  H5T_NATIVE_INT32, H5T_NATIVE_UINT32,
                      H5T_NATIVE_INT64, H5T_NATIVE_UINT64, H5T_NATIVE_FLOAT, H5T_NATIVE_DOUBLE}
        .at(static_cast<std::size_t>(type));
}

/// h5py stores a boolean as an enumeration of one byte.
hid_t booleanType()
{
    const hid_t boolean = H5Tenum_create(H5T_NATIVE_INT8);
    for (const std::int8_t value : std::array<std::int8_t, 2>{0, 1})
        H5Tenum_insert(boolean, value == 0 ? "FALSE" : "TRUE", &value);
    return boolean;
}

} // namespace

Hdf5Writer::Hdf5Writer(QString path) : m_path(std::move(path))
{
    const auto lock = lockHdf5();
    m_file = H5Fcreate(QFile::encodeName(m_path).constData(), H5F_ACC_EXCL, H5P_DEFAULT, H5P_DEFAULT);
    check(m_file);
}

Hdf5Writer::~Hdf5Writer()
{
    const auto lock = lockHdf5();
    if (m_file != H5I_INVALID_HID)
        H5Fclose(m_file);
}

void Hdf5Writer::close()
{
    const auto lock = lockHdf5();
    check(H5Fclose(std::exchange(m_file, H5I_INVALID_HID)));
}

void Hdf5Writer::addGroup(const QString& name)
{
    const auto lock = lockHdf5();
    check(Hdf5Handle(H5Gcreate2(m_file, qUtf8Printable(name), H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT)));
}

void Hdf5Writer::setAttribute(const QString& object, const char* name, const Attribute& value)
{
    const auto lock = lockHdf5();
    const auto write = [&](hid_t type, const void* data) {
        const Hdf5Handle attribute =
            H5Acreate_by_name(m_file, qUtf8Printable(object), name, type, Hdf5Handle(H5Screate(H5S_SCALAR)),
                              H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
        check(H5Awrite(attribute, type, data));
    };
    std::visit(Overloaded{[&](std::int64_t number) { write(H5T_NATIVE_INT64, &number); },
                          [&](double number) { write(H5T_NATIVE_DOUBLE, &number); },
                          [&](const QByteArray& bytes) {
                              write(Hdf5Handle(stringType(bytes.size())), bytes.constData());
                          },
                          [&](const QString& text) {
                              const QByteArray utf8 = text.toUtf8();
                              const char* const characters = utf8.constData();
                              write(Hdf5Handle(stringType(H5T_VARIABLE)),
                                    static_cast<const void*>(&characters));
                          }},
               value);
}

void Hdf5Writer::addIntegers(const QString& name, std::span<const std::int64_t> values)
{
    const auto lock = lockHdf5();
    addArray(name, H5T_NATIVE_INT64, values.size(), values.data());
}

void Hdf5Writer::addTexts(const QString& name, const QByteArrayList& texts)
{
    qsizetype length = 1;
    for (const QByteArray& text : texts)
        length = std::max(length, text.size());
    QByteArray padded;
    for (const QByteArray& text : texts)
        padded += text.leftJustified(length, '\0');
    const auto lock = lockHdf5();
    addArray(name, Hdf5Handle(stringType(length)), texts.size(), padded.constData());
}

void Hdf5Writer::appendRows(const QString& name, const std::vector<Column>& columns,
                            std::span<const double> values)
{
    const auto lock = lockHdf5();
    const Hdf5Handle record = H5Tcreate(H5T_COMPOUND, columns.size() * sizeof(double));
    std::vector<std::pair<hid_t, std::size_t>> cells; // The number type of each column, and its size.
    for (const Column& column : columns) {
        const hid_t number = numberTypeOf(column.type);
        const Hdf5Handle type = column.type == Type::Bool ? booleanType() : H5Tcopy(number);
        H5Tinsert(record, column.name, cells.size() * sizeof(double), type);
        cells.emplace_back(number, H5Tget_size(number));
    }
    H5Tpack(record);
    QByteArray packed;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto [type, size] = cells[index % cells.size()];
        double value = values[index];
        H5Tconvert(H5T_NATIVE_DOUBLE, type, 1, &value, nullptr, H5P_DEFAULT); // It converts in place.
        packed.append(reinterpret_cast<const char*>(&value), static_cast<qsizetype>(size));
    }

    hsize_t first = 0;
    if (H5Lexists(m_file, qUtf8Printable(name), H5P_DEFAULT) <= 0) {
        constexpr hsize_t unlimited = H5S_UNLIMITED;
        constexpr hsize_t rowsInChunk = 256;
        const Hdf5Handle layout = H5Pcreate(H5P_DATASET_CREATE);
        H5Pset_chunk(layout, 1, &rowsInChunk);
        check(Hdf5Handle(H5Dcreate2(m_file, qUtf8Printable(name), record,
                                    Hdf5Handle(H5Screate_simple(1, &first, &unlimited)), H5P_DEFAULT, layout,
                                    H5P_DEFAULT)));
    }
    const hsize_t count = values.size() / columns.size();
    if (count == 0)
        return;
    const Hdf5Handle array = H5Dopen2(m_file, qUtf8Printable(name), H5P_DEFAULT);
    H5Sget_simple_extent_dims(Hdf5Handle(H5Dget_space(array)), &first, nullptr);
    const hsize_t end = first + count;
    check(H5Dset_extent(array, &end));
    const Hdf5Handle space = H5Dget_space(array);
    H5Sselect_hyperslab(space, H5S_SELECT_SET, &first, nullptr, &count, nullptr);
    check(H5Dwrite(array, record, Hdf5Handle(H5Screate_simple(1, &count, nullptr)), space, H5P_DEFAULT,
                   packed.constData()));
    check(H5Dflush(array)); // Closing the array would hide that the disk is full.
}

void Hdf5Writer::addBlobs(const QString& name, std::int64_t count,
                          const std::function<QByteArray(std::int64_t)>& blobAt)
{
    const auto lock = lockHdf5();
    const Hdf5Handle type = H5Tvlen_create(H5T_NATIVE_UINT8);
    addArray(name, type, count, nullptr);
    const Hdf5Handle array = H5Dopen2(m_file, qUtf8Printable(name), H5P_DEFAULT);
    const Hdf5Handle space = H5Dget_space(array);
    for (std::int64_t index = 0; index < count; ++index) {
        QByteArray blob = blobAt(index);
        const hvl_t entry{static_cast<std::size_t>(blob.size()), blob.data()};
        const auto position = static_cast<hsize_t>(index);
        H5Sselect_elements(space, H5S_SELECT_SET, 1, &position);
        check(H5Dwrite(array, type, Hdf5Handle(H5Screate(H5S_SCALAR)), space, H5P_DEFAULT, &entry));
    }
}

void Hdf5Writer::addArray(const QString& name, std::int64_t type, std::size_t count, const void* data)
{
    const hsize_t length = count;
    const Hdf5Handle array =
        H5Dcreate2(m_file, qUtf8Printable(name), type, Hdf5Handle(H5Screate_simple(1, &length, nullptr)),
                   H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    check(array);
    if (count > 0 && data != nullptr)
        check(H5Dwrite(array, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, data));
}

void Hdf5Writer::check(std::int64_t status) const
{
    if (status < 0)
        throwWriteError(m_path, {errno != 0 ? errno : EIO, std::generic_category()});
}

} // namespace headroom
