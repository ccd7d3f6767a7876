from cluck.hosting.codes import hash_token, new_code, new_token, read_code


def test_codes_have_no_vowels_look_alikes_or_rude_skeletons():
    codes = {new_code() for _ in range(2000)}
    assert len(codes) > 1900
    for code in codes:
        assert len(code) == 5
        assert not set(code) & set("AEIOUYLQ01")
        assert not any(part in code for part in ("FCK", "SHT", "KKK", "XXX", "WTF", "CNT"))
        assert read_code(f" {code.lower()} ") == code


def test_what_no_table_could_have_is_not_a_code():
    assert [read_code(typed) for typed in ("", "BCD", "BCDFHJ", "HELLO", "BCDF\n", "../..")] == [None] * 6


def test_a_token_is_long_and_its_hash_does_not_hold_it():
    token = new_token()
    assert len(token) >= 32
    assert token != new_token()
    assert token not in hash_token(token)
