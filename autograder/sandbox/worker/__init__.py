"""All that runs beside student code. Standard library only; imports nothing around it."""
