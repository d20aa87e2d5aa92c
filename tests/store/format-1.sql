-- A database written by a server of format 1, with every kind of entry in it. Never edit it.
PRAGMA application_id = 1349088339;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  token_key TEXT NOT NULL,
  play_ms INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES(1,'lxCiQVaOPD09ajbVzPIMSg',766);
CREATE TABLE people (
  player TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO people VALUES('BY8zDpcp_jn51DG','j56kCSdjh40BMT0jPi1jdoUvplyWXhbSm6nsKh1nj7k','Ama 🐺');
INSERT INTO people VALUES('Fj3FxBfxDG5P1SS','_FME2z6dZsDx9B1eABMNM7JXnRzZVaMuF5O53I9p1xc','Bo');
INSERT INTO people VALUES('N_9_sCza5soLDE6','JpIITSQG0ro_yaofNWU6TQuYz4eChtvngEVC-CaZKbE','Ama 🐺');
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
INSERT INTO rooms VALUES(1,'XH5X29X','kalah','friend',60000,2000,'N_9_sCza5soLDE6','Fj3FxBfxDG5P1SS','over','south',0,0,19,3,NULL,1,0,NULL,1798190996482);
INSERT INTO rooms VALUES(2,'T92X9K9','kalah','friend',60000,2000,'Fj3FxBfxDG5P1SS','N_9_sCza5soLDE6','playing',NULL,0,0,3,0,'south',0,0,NULL,1798190996482);
INSERT INTO rooms VALUES(3,'Q5X77FT','kalah-standard','local',NULL,NULL,'Fj3FxBfxDG5P1SS','Fj3FxBfxDG5P1SS','over','north',0,0,13,10,NULL,12,36,NULL,1798190996517);
CREATE TABLE journal (
  room INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL,
  fact TEXT NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO journal VALUES(1,1,519,1798190996270,'{"is":"created","game":"kalah","opponent":"friend","listed":false,"creator":"south","initial_ms":60000,"increment_ms":2000}');
INSERT INTO journal VALUES(1,2,519,1798190996270,'{"is":"seated","seat":"south","player":"N_9_sCza5soLDE6"}');
INSERT INTO journal VALUES(1,3,563,1798190996314,'{"is":"seated","seat":"north","player":"Fj3FxBfxDG5P1SS"}');
INSERT INTO journal VALUES(1,4,577,1798190996328,'{"is":"moved","move":"A"}');
INSERT INTO journal VALUES(1,5,600,1798190996352,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(1,6,605,1798190996356,'{"is":"moved","move":"B","left_ms":60000}');
INSERT INTO journal VALUES(1,7,609,1798190996360,'{"is":"moved","move":"C","left_ms":62000}');
INSERT INTO journal VALUES(1,8,613,1798190996364,'{"is":"offered","what":"takeback","by":"south"}');
INSERT INTO journal VALUES(1,9,627,1798190996378,'{"is":"took_back","ply":2,"by":"south"}');
INSERT INTO journal VALUES(1,10,635,1798190996387,'{"is":"moved","move":"F","left_ms":62000}');
INSERT INTO journal VALUES(1,11,639,1798190996390,'{"is":"pass_issued","seat":"south","hash":"3U84mRG42SC1Am6Xt2j0S6XSkt9b9yaLTWQ_73b36mc","expires_ms":1798191596390,"invitation":false}');
INSERT INTO journal VALUES(1,12,657,1798190996408,'{"is":"pass_used","seat":"south","player":"BY8zDpcp_jn51DG"}');
INSERT INTO journal VALUES(1,13,682,1798190996434,'{"is":"reclaimed","seat":"south","player":"N_9_sCza5soLDE6"}');
INSERT INTO journal VALUES(1,14,690,1798190996442,'{"is":"listed","listed":true}');
INSERT INTO journal VALUES(1,15,703,1798190996454,'{"is":"offered","what":"draw","by":"south"}');
INSERT INTO journal VALUES(1,16,708,1798190996459,'{"is":"offer_closed","what":"draw"}');
INSERT INTO journal VALUES(1,17,716,1798190996467,'{"is":"ended","result":"south","reason":"resigned"}');
INSERT INTO journal VALUES(1,18,726,1798190996477,'{"is":"offered","what":"rematch","by":"south"}');
INSERT INTO journal VALUES(1,19,731,1798190996482,'{"is":"rematched","next":"T92X9K9"}');
INSERT INTO journal VALUES(2,1,731,1798190996482,'{"is":"created","game":"kalah","opponent":"friend","listed":true,"creator":"north","initial_ms":60000,"increment_ms":2000,"south_wins":0,"north_wins":1,"draws":0}');
INSERT INTO journal VALUES(2,2,731,1798190996482,'{"is":"seated","seat":"south","player":"Fj3FxBfxDG5P1SS"}');
INSERT INTO journal VALUES(2,3,731,1798190996482,'{"is":"seated","seat":"north","player":"N_9_sCza5soLDE6"}');
INSERT INTO journal VALUES(3,1,736,1798190996487,'{"is":"created","game":"kalah-standard","opponent":"local","listed":false,"creator":"south"}');
INSERT INTO journal VALUES(3,2,736,1798190996487,'{"is":"seated","seat":"south","player":"Fj3FxBfxDG5P1SS"}');
INSERT INTO journal VALUES(3,3,736,1798190996487,'{"is":"seated","seat":"north","player":"Fj3FxBfxDG5P1SS"}');
INSERT INTO journal VALUES(3,4,739,1798190996490,'{"is":"moved","move":"A"}');
INSERT INTO journal VALUES(3,5,742,1798190996493,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,6,745,1798190996496,'{"is":"moved","move":"B"}');
INSERT INTO journal VALUES(3,7,747,1798190996498,'{"is":"moved","move":"C"}');
INSERT INTO journal VALUES(3,8,749,1798190996500,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,9,752,1798190996504,'{"is":"moved","move":"D"}');
INSERT INTO journal VALUES(3,10,755,1798190996506,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,11,761,1798190996512,'{"is":"moved","move":"E"}');
INSERT INTO journal VALUES(3,12,764,1798190996515,'{"is":"moved","move":"a"}');
INSERT INTO journal VALUES(3,13,766,1798190996517,'{"is":"moved","move":"F","result":"north","reason":"row_empty"}');
CREATE TABLE probe (filler BLOB) STRICT;
CREATE INDEX rooms_by_south ON rooms (south, status);
CREATE INDEX rooms_by_north ON rooms (north, status);
CREATE INDEX rooms_with_clock ON rooms (id) WHERE clock_runs;
CREATE INDEX rooms_unused ON rooms (id) WHERE unused;
COMMIT;
