use crate::harness::Server;

#[test]
fn the_committed_spec_is_the_one_that_is_served_and_printed() {
    let server = Server::start();
    let committed = include_str!("../../openapi/openapi.json");
    let advice = "run `cargo run -- openapi > openapi/openapi.json`";
    assert!(
        server.stranger().get("/openapi.json").text == committed,
        "{advice}"
    );
    assert!(server.database.run(&["openapi"]) == committed, "{advice}");
}
