-- A laptop's database in format 4. Never edit it: later versions must open it as it is.
BEGIN TRANSACTION;
CREATE TABLE journal (
    position INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    partition INTEGER NOT NULL,
    kinds TEXT NOT NULL,
    payload BLOB NOT NULL
);
INSERT INTO "journal" VALUES(1,'~f6a7d2c045df4a0e8e9cf4ad',30,'checkpoint',CAST('{"format":1,"tick":0,"pace":{"speed":1,"paused":false},"checkpoint":{"fingerprint":"e2ed5de03f4d0484","save":"{\"setup\":{\"seed\":1066761606313383979,\"map\":\"old_dungeon\",\"difficulty\":\"easy\",\"loadouts\":[{\"hero\":\"knight\",\"classes\":[\"fighter\",\"wizard\",\"ranger\",\"cleric\",\"rogue\",\"bard\"],\"perks\":{\"gold\":1}}],\"sandbox\":{\"gold\":100000,\"lives\":100000,\"first_wave\":1}},\"tick\":0,\"chance\":10347632373142,\"next_id\":2,\"cleared\":0,\"lives\":100000,\"result\":\"playing\",\"endless\":false,\"players\":[{\"account\":{\"start\":100000,\"gold\":100000,\"earned\":{},\"spent\":{}},\"hero\":{\"id\":1,\"at\":[408,216],\"goal\":null,\"experience\":0,\"talents\":[0,0,0],\"priority\":\"first\"},\"towers\":[],\"bag\":{},\"tallies\":{}}],\"chests\":{},\"traps\":[],\"record\":{\"leaks_by_wave\":{},\"leaks_by_enemy\":{},\"bosses\":{},\"early_calls\":0,\"chests\":0,\"most_gold\":0,\"most_legendary\":0,\"most_books\":0,\"lost_by_victory\":null,\"revived\":false}}"},"orders":[],"save":null,"receipts":[]}' AS BLOB));
INSERT INTO "journal" VALUES(2,'~f6a7d2c045df4a0e8e9cf4ad',30,'progress',CAST('{"format":1,"tick":0,"pace":{"speed":3,"paused":false},"checkpoint":null,"orders":[],"save":null,"receipts":[["0","9a92ad729e6facdc",1,null]]}' AS BLOB));
INSERT INTO "journal" VALUES(3,'~f6a7d2c045df4a0e8e9cf4ad',30,'progress',CAST('{"format":1,"tick":0,"pace":{"speed":3,"paused":false},"checkpoint":null,"orders":[[0,0,{"type":"build","tower":"fighter","at":[3,0]}]],"save":null,"receipts":[["0","9a92ad729e6facdc",2,null]]}' AS BLOB));
INSERT INTO "journal" VALUES(4,'~f6a7d2c045df4a0e8e9cf4ad',30,'progress',CAST('{"format":1,"tick":0,"pace":{"speed":3,"paused":false},"checkpoint":null,"orders":[[0,0,{"type":"call_wave","wave":1}]],"save":null,"receipts":[["0","9a92ad729e6facdc",3,null]]}' AS BLOB));
INSERT INTO "journal" VALUES(5,'~f6a7d2c045df4a0e8e9cf4ad',30,'progress',CAST('{"format":1,"tick":3,"pace":{"speed":3,"paused":false},"checkpoint":null,"orders":[[3,0,{"type":"build","tower":"wizard","at":[4,0]}]],"save":null,"receipts":[["0","9a92ad729e6facdc",4,null]]}' AS BLOB));
INSERT INTO "journal" VALUES(6,'~f6a7d2c045df4a0e8e9cf4ad',30,'progress',CAST('{"format":1,"tick":3,"pace":{"speed":3,"paused":true},"checkpoint":null,"orders":[[3,0,{"type":"walk","to":[300,200]}]],"save":"{\"setup\":{\"seed\":1066761606313383979,\"map\":\"old_dungeon\",\"difficulty\":\"easy\",\"loadouts\":[{\"hero\":\"knight\",\"classes\":[\"fighter\",\"wizard\",\"ranger\",\"cleric\",\"rogue\",\"bard\"],\"perks\":{\"gold\":1}}],\"sandbox\":{\"gold\":100000,\"lives\":100000,\"first_wave\":1}},\"tick\":3,\"chance\":10347632373142,\"next_id\":5,\"cleared\":0,\"lives\":100000,\"result\":\"playing\",\"endless\":false,\"players\":[{\"account\":{\"start\":100000,\"gold\":99700,\"earned\":{},\"spent\":{\"building\":300}},\"hero\":{\"id\":1,\"at\":[408,216],\"goal\":[300,200],\"experience\":0,\"talents\":[0,0,0],\"priority\":\"first\"},\"towers\":[{\"id\":2,\"kind\":\"fighter\",\"at\":[3,0],\"tiers\":[0,0,0],\"books\":{},\"investment\":120,\"priority\":\"first\",\"companions\":[]},{\"id\":4,\"kind\":\"wizard\",\"at\":[4,0],\"tiers\":[0,0,0],\"books\":{},\"investment\":180,\"priority\":\"first\",\"companions\":[]}],\"bag\":{},\"tallies\":{\"knight\":{\"damage\":0,\"kills\":0},\"fighter\":{\"damage\":0,\"kills\":0},\"wizard\":{\"damage\":0,\"kills\":0}}}],\"chests\":{},\"traps\":[],\"record\":{\"leaks_by_wave\":{},\"leaks_by_enemy\":{},\"bosses\":{},\"early_calls\":0,\"chests\":0,\"most_gold\":0,\"most_legendary\":0,\"most_books\":0,\"lost_by_victory\":null,\"revived\":false}}","receipts":[["0","9a92ad729e6facdc",5,null]]}' AS BLOB));
CREATE TABLE store (shelf TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (shelf, name));
INSERT INTO "store" VALUES('invitations','2ebac5d24b72f99e980dba1ed55fda13','{"account":null,"epoch":0,"expires":1799512226912}');
INSERT INTO "store" VALUES('engine:midnights','0','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','1','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','2','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','3','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','4','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','5','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','6','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','7','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','8','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','9','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','10','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','11','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','12','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','13','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','14','1798848000000');
INSERT INTO "store" VALUES('engine:midnights','15','1798848000000');
INSERT INTO "store" VALUES('player_secrets','5f2fd6c629b4550d5f174b5ba9fdb01b','342ba90b12094240a6a424d3');
INSERT INTO "store" VALUES('current_runs','defence:342ba90b12094240a6a424d3','f6a7d2c045df4a0e8e9cf4ad');
INSERT INTO "store" VALUES('runs:14','f6a7d2c045df4a0e8e9cf4ad','{"game":"defence","players":["342ba90b12094240a6a424d3"],"saved_at":1798907430381}');
INSERT INTO "store" VALUES('run_saves','f6a7d2c045df4a0e8e9cf4ad','{"setup":{"seed":1066761606313383979,"map":"old_dungeon","difficulty":"easy","loadouts":[{"hero":"knight","classes":["fighter","wizard","ranger","cleric","rogue","bard"],"perks":{"gold":1}}],"sandbox":{"gold":100000,"lives":100000,"first_wave":1}},"tick":3,"chance":10347632373142,"next_id":5,"cleared":0,"lives":100000,"result":"playing","endless":false,"players":[{"account":{"start":100000,"gold":99700,"earned":{},"spent":{"building":300}},"hero":{"id":1,"at":[408,216],"goal":[300,200],"experience":0,"talents":[0,0,0],"priority":"first"},"towers":[{"id":2,"kind":"fighter","at":[3,0],"tiers":[0,0,0],"books":{},"investment":120,"priority":"first","companions":[]},{"id":4,"kind":"wizard","at":[4,0],"tiers":[0,0,0],"books":{},"investment":180,"priority":"first","companions":[]}],"bag":{},"tallies":{"knight":{"damage":0,"kills":0},"fighter":{"damage":0,"kills":0},"wizard":{"damage":0,"kills":0}}}],"chests":{},"traps":[],"record":{"leaks_by_wave":{},"leaks_by_enemy":{},"bosses":{},"early_calls":0,"chests":0,"most_gold":0,"most_legendary":0,"most_books":0,"lost_by_victory":null,"revived":false}}');
INSERT INTO "store" VALUES('progress','defence:342ba90b12094240a6a424d3','{"bests":{"old_dungeon":{"easy":{"cleared":30,"medal":"bronze","endless":0}}},"feats":{"legendary_towers":0,"books":0,"hero_level":1,"great_demons":0,"most_gold":740,"early_calls":0,"chests":0},"perks":{"gold":1}}');
INSERT INTO "store" VALUES('clock','reading','{"now":1798907431533,"wall":1798907431534}');
CREATE INDEX journal_by_room ON journal (room);
COMMIT;
PRAGMA user_version = 4;
