"""The Sun, the Moon, the horizon and the ground's height."""
