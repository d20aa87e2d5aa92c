-- A database written by a server of format 1, with every kind of entry in it. Never edit it.
PRAGMA application_id = 1349088339;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  token_key TEXT NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES(1,'xtUPDsKTzk8TYRb01RaAEQ',606,1798192851714);
CREATE TABLE people (
  player TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO people VALUES('GqxW2ZZ2F8uSBGf','EnQwH9OtnrsiGQj0IYliKxbRcxEnnzB2XjytN6SYfcE','Ama 🐺');
INSERT INTO people VALUES('Mp-goKCh0rApsy9','zD8zaUFtzUx_qqJ9G7NEIDvkx6oFgbLRwTGuC6VpptA','Ama 🐺');
INSERT INTO people VALUES('zQsx8sAxeR-dKnv','HxyQw_kuCDu8z-reZ1aFiW-9RCIabhBTRQxxhO1K7R0','Bo');
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  opponent TEXT NOT NULL,
  initial_ms INTEGER,
  increment_ms INTEGER,
  south TEXT,
  north TEXT,
  status TEXT NOT NULL DEFAULT 'waiting',
  result TEXT,
  clock_runs INTEGER NOT NULL DEFAULT 0,
  unused INTEGER NOT NULL DEFAULT 0,
  seq INTEGER NOT NULL DEFAULT 0,
  ply INTEGER NOT NULL DEFAULT 0,
  turn TEXT,
  south_store INTEGER NOT NULL DEFAULT 0,
  north_store INTEGER NOT NULL DEFAULT 0,
  deadline_ms INTEGER,
  changed_ms INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO rooms VALUES(1,'2F9L7K9','kalah','friend',60000,2000,'Mp-goKCh0rApsy9','zQsx8sAxeR-dKnv','over','south',0,0,19,3,NULL,1,0,NULL,1798192851669);
INSERT INTO rooms VALUES(2,'HT6WT75','kalah','friend',60000,2000,'zQsx8sAxeR-dKnv','Mp-goKCh0rApsy9','playing',NULL,0,0,3,0,'south',0,0,NULL,1798192851669);
INSERT INTO rooms VALUES(3,'Q9XK5TR','kalah-standard','local',NULL,NULL,'zQsx8sAxeR-dKnv','zQsx8sAxeR-dKnv','over','north',0,0,13,10,NULL,12,36,NULL,1798192851714);
CREATE TABLE journal (
  room INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL,
  fact TEXT NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO journal VALUES(1,1,374,1798192851482,'{"is":"created","game":"kalah","opponent":"friend","listed":false,"creator":"south","initial_ms":60000,"increment_ms":2000}');
INSERT INTO journal VALUES(1,2,374,1798192851482,'{"is":"seated","seat":"south","player":"Mp-goKCh0rApsy9"}');
INSERT INTO journal VALUES(1,3,406,1798192851514,'{"is":"seated","seat":"north","player":"zQsx8sAxeR-dKnv"}');
INSERT INTO journal VALUES(1,4,422,1798192851530,'{"is":"moved","move":"A"}');
INSERT INTO journal VALUES(1,5,439,1798192851547,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(1,6,443,1798192851551,'{"is":"moved","move":"B","left_ms":60000}');
INSERT INTO journal VALUES(1,7,446,1798192851554,'{"is":"moved","move":"C","left_ms":62000}');
INSERT INTO journal VALUES(1,8,449,1798192851557,'{"is":"offered","what":"takeback","by":"south"}');
INSERT INTO journal VALUES(1,9,456,1798192851564,'{"is":"took_back","ply":2,"by":"south"}');
INSERT INTO journal VALUES(1,10,463,1798192851571,'{"is":"moved","move":"F","left_ms":62000}');
INSERT INTO journal VALUES(1,11,467,1798192851575,'{"is":"pass_issued","seat":"south","hash":"YXDBIVk24w946kVDj6TrtS0wptu9bVzvIBUVn0i8qTc","expires_ms":1798193451575,"invitation":false}');
INSERT INTO journal VALUES(1,12,485,1798192851593,'{"is":"pass_used","seat":"south","player":"GqxW2ZZ2F8uSBGf"}');
INSERT INTO journal VALUES(1,13,506,1798192851614,'{"is":"reclaimed","seat":"south","player":"Mp-goKCh0rApsy9"}');
INSERT INTO journal VALUES(1,14,515,1798192851623,'{"is":"listed","listed":true}');
INSERT INTO journal VALUES(1,15,522,1798192851631,'{"is":"offered","what":"draw","by":"south"}');
INSERT INTO journal VALUES(1,16,527,1798192851635,'{"is":"offer_closed","what":"draw"}');
INSERT INTO journal VALUES(1,17,540,1798192851648,'{"is":"ended","result":"south","reason":"resigned"}');
INSERT INTO journal VALUES(1,18,553,1798192851661,'{"is":"offered","what":"rematch","by":"south"}');
INSERT INTO journal VALUES(1,19,561,1798192851669,'{"is":"rematched","next":"HT6WT75"}');
INSERT INTO journal VALUES(2,1,561,1798192851669,'{"is":"created","game":"kalah","opponent":"friend","listed":true,"creator":"north","initial_ms":60000,"increment_ms":2000,"south_wins":0,"north_wins":1,"draws":0}');
INSERT INTO journal VALUES(2,2,561,1798192851669,'{"is":"seated","seat":"south","player":"zQsx8sAxeR-dKnv"}');
INSERT INTO journal VALUES(2,3,561,1798192851669,'{"is":"seated","seat":"north","player":"Mp-goKCh0rApsy9"}');
INSERT INTO journal VALUES(3,1,569,1798192851678,'{"is":"created","game":"kalah-standard","opponent":"local","listed":false,"creator":"south"}');
INSERT INTO journal VALUES(3,2,569,1798192851678,'{"is":"seated","seat":"south","player":"zQsx8sAxeR-dKnv"}');
INSERT INTO journal VALUES(3,3,569,1798192851678,'{"is":"seated","seat":"north","player":"zQsx8sAxeR-dKnv"}');
INSERT INTO journal VALUES(3,4,574,1798192851682,'{"is":"moved","move":"A"}');
INSERT INTO journal VALUES(3,5,577,1798192851686,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,6,583,1798192851691,'{"is":"moved","move":"B"}');
INSERT INTO journal VALUES(3,7,586,1798192851694,'{"is":"moved","move":"C"}');
INSERT INTO journal VALUES(3,8,588,1798192851696,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,9,590,1798192851699,'{"is":"moved","move":"D"}');
INSERT INTO journal VALUES(3,10,597,1798192851705,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,11,600,1798192851708,'{"is":"moved","move":"E"}');
INSERT INTO journal VALUES(3,12,603,1798192851711,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,13,605,1798192851714,'{"is":"moved","move":"F","result":"north","reason":"row_empty"}');
CREATE TABLE probe (filler BLOB) STRICT;
CREATE INDEX rooms_by_south ON rooms (south, status);
CREATE INDEX rooms_by_north ON rooms (north, status);
CREATE INDEX rooms_with_clock ON rooms (id) WHERE clock_runs;
CREATE INDEX rooms_unused ON rooms (id) WHERE unused;
COMMIT;
