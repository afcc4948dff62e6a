"""How each LMS names the entries of its download. Each module has a `claims` function."""
