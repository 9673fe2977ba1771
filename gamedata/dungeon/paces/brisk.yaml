id: brisk
# The data plays as it is written.
description: A fast, generous sandbox. A Mine makes 5 Crystals an hour, and little is ever scarce.
forOldFiles: true
