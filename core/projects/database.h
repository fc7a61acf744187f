#pragma once

#include <QVariant>

#include <functional>
#include <map>
#include <memory>

class QSqlError;
class QSqlQuery;

namespace headroom {

/// A connection to an SQLite file, for the thread that has made it. Its functions throw DiskFull, InputError
/// for a damaged file, and Error.
class Database {
public:
    enum class Access : std::uint8_t { Existing, Create };
    using Row = QVariantList;

    Database(QString path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }

    /// Runs one statement, with `values` in the places of its question marks.
    std::vector<Row> query(const QString& statement, const QVariantList& values = {}) const;
    /// The first column of the first row, or a null value without one.
    QVariant value(const QString& statement, const QVariantList& values = {}) const;

    /// Runs `work` as one transaction, while other writers wait. All of it is on the disk when this returns,
    /// and none of it if this throws. Calls may be nested.
    void write(const std::function<void()>& work) const { transact("BEGIN IMMEDIATE", work); }
    /// All queries in `work` see the same state of the file.
    void read(const std::function<void()>& work) const { transact("BEGIN", work); }

private:
    void transact(const QString& begin, const std::function<void()>& work) const;
    [[noreturn]] void fail(const QSqlError& error) const;

    /// Qt keeps connections by name, and may forget one only after its last query has gone.
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QString name;
    };

    QString m_path;
    Connection m_connection;
    mutable std::map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
    mutable bool m_isInTransaction = false;
};

} // namespace headroom
