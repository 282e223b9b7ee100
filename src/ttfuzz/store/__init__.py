"""The records that ttfuzz keeps, and the campaign folder that holds them."""
