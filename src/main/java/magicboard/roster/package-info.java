/** Turns pasted text, a CSV file or a workbook into a class list, or refuses it with the cause and the fix. */
package magicboard.roster;
