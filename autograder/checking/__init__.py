"""Running an assignment's checks on a submission, and scoring them."""
