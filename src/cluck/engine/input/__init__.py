"""Reading what people type, save or send, which may be wrong in any way.

`text` turns their bytes into text. `nesting` refuses JSON or TOML that is too deep to parse safely.
`plain_data` turns what was parsed into our types, or says which key is wrong and what would do.
"""
