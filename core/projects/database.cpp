#include "core/projects/database.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace headroom {

Database::Connection::Connection() : name(QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase("QSQLITE", name);
}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(QString path, Access access) : m_path(std::move(path))
{
    if (access == Access::Existing && !QFileInfo(m_path).isFile())
        throw InputError(fill(Tr::tr("%1: there is no such file or folder"), m_path));
    QSqlDatabase database = QSqlDatabase::database(m_connection.name, false);
    database.setDatabaseName(m_path);
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=15000");
    if (!database.open())
        fail(database.lastError());
    // The default rollback journal works on network drives, where a write-ahead log does not. It commits by
    // deleting the journal, and only EXTRA waits until that is on the disk too.
    query("PRAGMA synchronous = EXTRA");
    query("PRAGMA trusted_schema = OFF");
}

Database::~Database() = default;

std::vector<Database::Row> Database::query(const QString& statement, const QVariantList& values) const
{
    if (!m_prepared.contains(statement)) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection.name, false));
        fresh->setForwardOnly(true);
        if (!fresh->prepare(statement))
            fail(fresh->lastError());
        m_prepared[statement] = std::move(fresh);
    }
    QSqlQuery& prepared = *m_prepared[statement];
    const auto releaseLocks = qScopeGuard([&] { prepared.finish(); });
    for (int index = 0; index < values.size(); ++index)
        prepared.bindValue(index, values[index]);
    if (!prepared.exec())
        fail(prepared.lastError());
    std::vector<Row> rows;
    for (const int columns = prepared.record().count(); prepared.next();) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(prepared.value(column));
    }
    if (prepared.lastError().isValid())
        fail(prepared.lastError());
    return rows;
}

QVariant Database::value(const QString& statement, const QVariantList& values) const
{
    const std::vector<Row> rows = query(statement, values);
    return rows.empty() ? QVariant() : rows.front().front();
}

void Database::transact(const QString& begin, const std::function<void()>& work) const
{
    if (m_isInTransaction) {
        work();
        return;
    }
    query(begin);
    m_isInTransaction = true;
    const auto end = qScopeGuard([this] { m_isInTransaction = false; });
    try {
        work();
        query("COMMIT");
    } catch (...) {
        // After some errors SQLite has rolled back already, and this fails without harm.
        QSqlQuery(QSqlDatabase::database(m_connection.name, false)).exec("ROLLBACK");
        throw;
    }
}

void Database::fail(const QSqlError& error) const
{
    enum ResultCode : std::uint8_t { Generic = 1, Corrupt = 11, Full = 13, NotADatabase = 26 };
    const QString cause = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    switch (error.nativeErrorCode().toInt() % 256) { // The higher bits only refine the code.
    case Full:
        throw DiskFull(fill(Tr::tr("%1: the disk is full, so the last change was not made. All before it is "
                                   "safe. Free some space, and try again."),
                            m_path));
    case Generic:
    case Corrupt:
    case NotADatabase:
        throw InputError(
            fill(Tr::tr("%1: is damaged (%2). Every run that was trained on it has a copy."), m_path, cause));
    default:
        throw Error(
            fill(Tr::tr("%1: cannot be read or written (%2). Nothing in it was changed."), m_path, cause));
    }
}

} // namespace headroom
