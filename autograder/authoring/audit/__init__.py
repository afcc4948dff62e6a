"""Would the checks catch a wrong program, and spare a right one?"""
