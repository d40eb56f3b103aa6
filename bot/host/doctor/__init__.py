"""`mastermind doctor`: checks a set-up without joining the gateway or changing anything."""
