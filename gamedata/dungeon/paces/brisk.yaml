id: brisk
description: A sandbox in which the data plays as it is written. A Mine makes 5 Crystals an hour, and little is ever scarce.
forOldFiles: true
