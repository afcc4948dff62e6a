"""How much one submission, and one download, may hold. All are far above real work."""

MB = 1_000_000

CODE_BYTES = 1 * MB
TOKENS = 100_000
"""Outside comment lines. Each takes about 500 bytes of memory to compile."""
NOTEBOOK_BYTES = 25 * MB
"""With its outputs. Its code is held to CODE_BYTES."""
TEXT_BYTES = 50 * MB
"""All the files of a submission that might be code, together."""

ZIP_BYTES = 250 * MB
"""All the zips of a submission, together."""
ZIP_ENTRIES = 100_000
ZIP_NESTING = 3

ENTRIES = 10_000
"""Files and folders, outside those that are passed over."""
FOLDER_NESTING = 30

DOWNLOAD_ENTRIES = 1_000_000
METADATA_BYTES = 250 * MB


def in_mb(size: int) -> str:
    return f"{size / MB:,.0f} MB"
