//! Loads an SQLite database into an empty PostgreSQL one, whatever tables its release had.

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection, postgres::PgConnectOptions,
};

use super::{
    error::{Result, StoreError},
    migrate, postgres,
};

const BYTES_PER_SEND: usize = 1 << 20;

/// Loads the source in one transaction, which makes the schema that the source has, fills it, and
/// then applies the later migrations.
pub async fn load(source: &mut SqliteConnection, target: &PgConnectOptions) -> Result<()> {
    let mut source = source.begin().await?;
    let mut connection = postgres::connect(target).await?;
    let mut target = migrate::begin_on_postgres(&mut connection).await?;
    let any_table = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
    let found = sqlx::query_scalar::<_, String>(any_table);
    if let Some(table) = found.fetch_optional(&mut *target).await? {
        return Err(StoreError::Refused(format!(
            "the database has the table {table}; restore into an empty one, \
             before any other command has opened it"
        )));
    }
    let versions = migrate::applied_versions(&mut source).await?;
    let applied = |version| versions.contains(&version);
    migrate::for_postgres(applied).run(&mut *target).await?;

    let tables = tables_parents_first(&mut source).await?;
    // A migration may have put rows in, and the source has those too.
    run(&mut target, format!("TRUNCATE {}", list(&tables, quoted))).await?;
    for table in &tables {
        copy_rows(&mut source, &mut target, table).await?;
    }
    continue_ids(&mut source, &mut target).await?;
    run(&mut target, format!("ANALYZE {}", list(&tables, quoted))).await?;
    migrate::for_postgres(|_| true).run(&mut *target).await?;
    target.commit().await?;
    Ok(connection.close().await?)
}

async fn tables_parents_first(source: &mut SqliteConnection) -> Result<Vec<String>> {
    let sql = r#"
        WITH RECURSIVE depths (name, depth) AS (
            SELECT name, 0 FROM sqlite_schema
            WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations'
            UNION
            SELECT child.name, depth + 1
            FROM depths, sqlite_schema AS child, pragma_foreign_key_list(child.name) AS parent
            WHERE parent."table" = depths.name AND child.name <> depths.name AND depth < 100
        )
        SELECT name FROM depths GROUP BY name ORDER BY MAX(depth)"#;
    Ok(sqlx::query_scalar(sql).fetch_all(source).await?)
}

/// Copies one table's rows. Every value is sent as text, which PostgreSQL reads as its column's
/// type.
async fn copy_rows(
    source: &mut SqliteConnection,
    target: &mut PgConnection,
    table: &str,
) -> Result<()> {
    let columns: Vec<String> = sqlx::query_scalar("SELECT name FROM pragma_table_info($1)")
        .bind(table)
        .fetch_all(&mut *source)
        .await?;
    let as_text = |column: &str| {
        let column = quoted(column);
        format!(
            r"CASE typeof({column}) WHEN 'blob' THEN '\x' || hex({column})
              WHEN 'real' THEN quote({column}) ELSE CAST({column} AS TEXT) END"
        )
    };
    let table = quoted(table);
    let select = format!("SELECT {} FROM {table}", list(&columns, as_text));
    let copy = format!("COPY {table} ({}) FROM STDIN CSV", list(&columns, quoted));
    let mut copy = target.copy_in_raw(&copy).await?;
    let mut rows = sqlx::query(AssertSqlSafe(select)).fetch(source);
    let mut csv = String::new();
    while let Some(row) = rows.try_next().await? {
        for index in 0..columns.len() {
            // Only a null goes unquoted.
            csv.extend(row.try_get::<Option<&str>, _>(index)?.map(quoted));
            csv.push(if index + 1 < columns.len() { ',' } else { '\n' });
        }
        if csv.len() >= BYTES_PER_SEND {
            copy.send(std::mem::take(&mut csv).into_bytes()).await?;
        }
    }
    copy.send(csv.into_bytes()).await?;
    copy.finish().await?;
    Ok(())
}

/// Advances each id sequence, so that a new row gets an id that no row has had, not even a deleted
/// one.
async fn continue_ids(source: &mut SqliteConnection, target: &mut PgConnection) -> Result<()> {
    let counted = "SELECT table_name::text, column_name::text FROM information_schema.columns
                   WHERE table_schema = current_schema() AND is_identity = 'YES'";
    let counted: Vec<(String, String)> = sqlx::query_as(counted).fetch_all(&mut *target).await?;
    for (table, column) in counted {
        let last = sqlx::query_scalar("SELECT seq FROM sqlite_sequence WHERE name = $1");
        let last: Option<i64> = last.bind(&table).fetch_optional(&mut *source).await?;
        let (name, table) = (quoted(&column), quoted(&table));
        let set = format!(
            "SELECT setval(pg_get_serial_sequence($1, $2), GREATEST(MAX({name}), $3, 0) + 1, false)
             FROM {table}"
        );
        let set = sqlx::query(AssertSqlSafe(set)).bind(table).bind(column);
        set.bind(last).execute(&mut *target).await?;
    }
    Ok(())
}

async fn run(target: &mut PgConnection, sql: String) -> Result<()> {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(target).await?;
    Ok(())
}

/// Quotes a name for SQL or a value for CSV, which follow the same rule.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn list(names: &[String], each: impl Fn(&str) -> String) -> String {
    let items: Vec<_> = names.iter().map(|name| each(name)).collect();
    items.join(", ")
}
