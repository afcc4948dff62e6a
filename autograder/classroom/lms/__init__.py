"""What each LMS sends and takes: downloads, rosters and uploads. systems.py lists them all."""
