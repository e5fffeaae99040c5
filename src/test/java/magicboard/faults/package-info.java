/** The fault harness: the packaged jar under crashes, floods, broken networks and failing disks. */
package magicboard.faults;
