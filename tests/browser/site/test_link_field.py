from playwright.sync_api import expect

from tests.browser.party import press, words


def test_a_word_that_is_no_link_is_told_so_and_left_in_the_field(family):
    family.files.runtime.clear()
    page = family.visit()
    field = page.get_by_label(words(page, "site.link"))
    field.fill("hello")
    press(page, "site.open")
    expect(page.get_by_text(words(page, "lobby.not_a_link"))).to_be_visible()
    expect(field).to_have_value("hello")
    expect(page).to_have_url(family.url)
