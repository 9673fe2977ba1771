"""The types of commands and answers, for annotations: `dungeon`, `farm`, and what is `common` to them.

Those three modules are generated from the library's JSON Schemas.
"""
