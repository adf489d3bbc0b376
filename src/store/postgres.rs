//! The first connection to PostgreSQL, which checks that Parlor can work with the server.

use std::time::Duration;

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, postgres::PgConnectOptions};

use super::{Result, StoreError};

const PATIENCE: Duration = Duration::from_secs(10);
/// The errors for a prepared statement that exists already, and for one that does not exist.
const STATEMENT_ERRORS: [&str; 2] = ["42P05", "26000"];
const UNFIT_POOLER: &str = "it is behind a pooler that shares prepared statements between clients; \
    connect straight to PostgreSQL, or set PgBouncer's pool_mode to session, \
    or from PgBouncer 1.21 on set its max_prepared_statements to 200";

/// Connects to PostgreSQL, and refuses a server on which play would fail later.
pub async fn connect(options: &PgConnectOptions) -> Result<PgConnection> {
    let checked = async {
        let mut connection = options.connect().await?;
        check_pooler(&mut connection, options).await?;
        check_encoding(&mut connection).await?;
        Ok(connection)
    };
    let checked = tokio::time::timeout(PATIENCE, checked).await;
    checked.map_err(|_| StoreError::Refused("it did not answer".into()))?
}

/// Refuses a pooler that hands one client's server connection to another without keeping their
/// prepared statements apart. sqlx gives every connection's first statement the same name, so two
/// new connections that take turns then clash, lose their statements, or run each other's.
async fn check_pooler(first: &mut PgConnection, options: &PgConnectOptions) -> Result<()> {
    let mut second = options.connect().await?;
    // Each runs twice in a row too, for a pooler that hands out its connections in rotation.
    for number in [1, 1, 2, 2, 1, 2, 1, 2] {
        let connection = if number == 1 {
            &mut *first
        } else {
            &mut second
        };
        let echo = sqlx::query_scalar::<_, i32>(AssertSqlSafe(format!("SELECT {number}")));
        match echo.fetch_one(connection).await {
            Ok(echoed) if echoed == number => {}
            Err(error) if !is_about_a_statement(&error) => return Err(error.into()),
            _ => return Err(StoreError::Refused(UNFIT_POOLER.into())),
        }
    }
    Ok(second.close().await?)
}

fn is_about_a_statement(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.is_some_and(|code| STATEMENT_ERRORS.contains(&&*code))
}

/// Refuses a database whose encoding could not store every player's text.
async fn check_encoding(connection: &mut PgConnection) -> Result<()> {
    let encoding: String = sqlx::query_scalar("SHOW server_encoding")
        .fetch_one(connection)
        .await?;
    // SQL_ASCII stores whatever bytes it is given.
    if !["UTF8", "SQL_ASCII"].contains(&encoding.as_str()) {
        return Err(StoreError::Refused(format!(
            "its encoding is {encoding}; make it with ENCODING 'UTF8'"
        )));
    }
    Ok(())
}
