"""Reading the files that researchers bring, and saying what is wrong with them."""
