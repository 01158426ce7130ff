"""From the firmware's source to the files of an update slot. Nothing here touches a box."""
