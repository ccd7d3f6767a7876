from playwright.sync_api import expect

NAMES = """async (devices) => {
    const { deviceName } = await import("./static/web/table/seat_dialog.js");
    const client = { device: 1, table: { devices, seats: [] } };
    return devices.map((device) => deviceName(client, device));
}"""


def test_a_device_with_no_seat_is_numbered_only_among_its_like(party):
    page = party.open()
    expect(page.locator("main.home")).to_be_visible()
    kinds = {1: "person", 3: "screen", 4: "person", 7: "person"}
    devices = [{"id": id, "kind": kind} for id, kind in kinds.items()]
    devices.append({"id": 9, "kind": "person", "waiting": True})
    names = ["Shared screen", "Watcher (1)", "Watcher (2)", "Waiting outside"]
    assert page.evaluate(NAMES, devices)[1:] == names
