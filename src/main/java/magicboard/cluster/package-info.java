/** Several servers on one PostgreSQL database: a lease for each, and a relay from any of them to a room's owner. */
package magicboard.cluster;
