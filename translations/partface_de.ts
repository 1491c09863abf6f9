<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>partface::Analysis</name>
    <message>
        <source>Estimating intervals</source>
        <translation>Intervalle werden geschätzt</translation>
    </message>
    <message>
        <source>Scoring every probe</source>
        <translation>Alle Proben werden bewertet</translation>
    </message>
    <message>
        <source>Ranking the candidates</source>
        <translation>Kandidaten werden geordnet</translation>
    </message>
    <message>
        <source>Comparing the pair</source>
        <translation>Paar wird verglichen</translation>
    </message>
    <message>
        <source>Preparing the gallery</source>
        <translation>Galerie wird vorbereitet</translation>
    </message>
    <message>
        <source>Reading the gallery</source>
        <translation>Galerie wird gelesen</translation>
    </message>
    <message>
        <source>Open a gallery: a folder of the people to search among.</source>
        <translation>Öffnen Sie eine Galerie: einen Ordner mit den Personen, unter denen gesucht wird.</translation>
    </message>
    <message>
        <source>Add a probe: an image of the face to look for.</source>
        <translation>Fügen Sie eine Probe hinzu: ein Bild des gesuchten Gesichts.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>Registrierung</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
</context>
<context>
    <name>partface::AnnealingPage</name>
    <message>
        <source>Annealing</source>
        <translation>Annealing</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>The keypoints round each eye, the nose and the mouth are matched region by region, and the regions vote. Drag a landmark to move it.</source>
        <translation>Die Merkmalspunkte um Augen, Nase und Mund werden Region für Region zugeordnet, dann stimmen die Regionen ab. Landmarken lassen sich ziehen.</translation>
    </message>
    <message>
        <source>Move landmark</source>
        <translation>Landmarke verschieben</translation>
    </message>
    <message>
        <source>The probe is warped onto the gallery face step by step, while loose pairings harden or drop out. Press play to watch it.</source>
        <translation>Die Probe wird schrittweise auf das Galeriegesicht verformt; lose Zuordnungen festigen sich oder entfallen. Starten Sie die Wiedergabe.</translation>
    </message>
</context>
<context>
    <name>partface::AnnealingView</name>
    <message>
        <source>Annealing</source>
        <translation>Annealing</translation>
    </message>
    <message>
        <source>Left, right: step · Up, down: next point · Shift+arrows: matrix cell · + − 0: zoom</source>
        <translation>Links, rechts: Schritt · Auf, ab: nächster Punkt · Umschalt+Pfeile: Matrixzelle · + − 0: Zoom</translation>
    </message>
    <message>
        <source>This method does not anneal. Choose another method to watch an alignment.</source>
        <translation>Dieses Verfahren nutzt kein Annealing. Wählen Sie ein anderes, um eine Ausrichtung zu verfolgen.</translation>
    </message>
    <message>
        <source>The terms of the energy that the annealing lowers. Drag to move through the iterations.
As the temperature falls, pairing turns from soft to firm. As the stiffness falls, the warp may bend more. Matched is the sum of the pairs&apos; weights.</source>
        <translation>Die Terme der Energie, die das Annealing senkt. Ziehen Sie, um durch die Iterationen zu gehen.
Mit sinkender Temperatur werden weiche Zuordnungen fest. Mit sinkender Steifigkeit darf sich die Verformung stärker biegen. „Zugeordnet“ ist die Summe der Paargewichte.</translation>
    </message>
    <message>
        <source>Probe keypoint %1 with gallery keypoint %2: weight %3</source>
        <translation>Probenpunkt %1 mit Galeriepunkt %2: Gewicht %3</translation>
    </message>
    <message>
        <source>Probe keypoint %1 as an outlier: weight %2</source>
        <translation>Probenpunkt %1 als Ausreißer: Gewicht %2</translation>
    </message>
    <message>
        <source>Gallery keypoint %1 as an outlier: weight %2</source>
        <translation>Galeriepunkt %1 als Ausreißer: Gewicht %2</translation>
    </message>
    <message>
        <source>This pair was aligned without annealing: too few spots matched, or the method and its settings leave it out. The Evidence page shows how it scored.</source>
        <translation>Dieses Paar wurde ohne Annealing ausgerichtet: Zu wenige Stellen passten, oder das Verfahren und seine Einstellungen lassen es aus. Die Seite „Evidenz“ zeigt die Bewertung.</translation>
    </message>
</context>
<context>
    <name>partface::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>&amp;Systemvorgabe</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>This whole file is machine-translated. No native speaker has checked it.</translatorcomment>
        <translation>&amp;Sprache</translation>
    </message>
</context>
<context>
    <name>partface::AxisChooser</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>Kein zweiter Parameter</translation>
    </message>
</context>
<context>
    <name>partface::CandidateStrip</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Choose among %1 faces…</source>
        <translation>Unter %1 Gesichtern wählen…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Closest: %1</source>
        <translation>Am ähnlichsten: %1</translation>
    </message>
    <message>
        <source>No comparison gave a distance: %1.</source>
        <translation>Kein Vergleich ergab eine Distanz: %1.</translation>
    </message>
    <message>
        <source>Nobody is within the threshold of %1.</source>
        <translation>Niemand liegt innerhalb der Schwelle von %1.</translation>
    </message>
    <message>
        <source>The true person comes first.</source>
        <translation>Die wahre Person steht auf Rang 1.</translation>
    </message>
    <message>
        <source>The true person, %1, is at rank %2.</source>
        <translation>Die wahre Person, %1, steht auf Rang %2.</translation>
    </message>
    <message>
        <source>The true person, %1, is not among the candidates.</source>
        <translation>Die wahre Person, %1, ist nicht unter den Kandidaten.</translation>
    </message>
    <message>
        <source>no distance</source>
        <translation>keine Distanz</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>Rank %1: %2, the true person
%3
Distance: %4</source>
        <translation>Rang %1: %2, die wahre Person
%3
Distanz: %4</translation>
    </message>
    <message>
        <source>Rank %1: %2
%3
Distance: %4</source>
        <translation>Rang %1: %2
%3
Distanz: %4</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Set the true person beside the one who came first</source>
        <translation>Die wahre Person neben die erstplatzierte stellen</translation>
    </message>
    <message>
        <source>The gallery&apos;s people appear here, closest first.</source>
        <translation>Hier erscheinen die Personen der Galerie, die nächste zuerst.</translation>
    </message>
</context>
<context>
    <name>partface::CaseStrip</name>
    <message>
        <source>Use threshold</source>
        <translation>Schwelle verwenden</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Probes by the rank of their true person</source>
        <translation>Proben nach dem Rang ihrer wahren Person</translation>
    </message>
    <message>
        <source>Different people, accepted</source>
        <translation>Verschiedene Personen, akzeptiert</translation>
    </message>
    <message>
        <source>The same person, rejected</source>
        <translation>Dieselbe Person, zurückgewiesen</translation>
    </message>
    <message>
        <source>First now, and not in the pinned run</source>
        <translation>Jetzt auf Rang 1, im angehefteten Lauf nicht</translation>
    </message>
    <message>
        <source>First in the pinned run, and not now</source>
        <translation>Im angehefteten Lauf auf Rang 1, jetzt nicht</translation>
    </message>
    <message>
        <source>Name a match only when it is within this distance</source>
        <translation>Einen Treffer nur innerhalb dieser Distanz melden</translation>
    </message>
    <message>
        <source>Finding the cases</source>
        <translation>Fälle werden gesucht</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>rank %1 to %2</source>
        <translation>Rang %1 auf %2</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>Probe: %1 (%2)
Gallery: %3 (%4)
Distance: %5</source>
        <translation>Probe: %1 (%2)
Galerie: %3 (%4)
Distanz: %5</translation>
    </message>
    <message>
        <source>Each probe is beside its true person. Click a pair to open it.</source>
        <translation>Jede Probe steht neben ihrer wahren Person. Ein Klick öffnet das Paar.</translation>
    </message>
    <message>
        <source>Up to a distance of %1, %2 of false pairs are accepted and %3 of true pairs are rejected.</source>
        <translation>Bis zur Distanz %1 werden %2 der Impostor-Paare akzeptiert und %3 der Genuine-Paare zurückgewiesen.</translation>
    </message>
    <message>
        <source>Against “%1”, the difference may well be noise (p = %2).</source>
        <translation>Der Unterschied zu „%1“ kann durchaus Zufall sein (p = %2).</translation>
    </message>
    <message>
        <source>Better than “%1”, and unlikely to be noise (p = %2).</source>
        <translation>Besser als „%1“, und wohl kein Zufall (p = %2).</translation>
    </message>
    <message>
        <source>Worse than “%1”, and unlikely to be noise (p = %2).</source>
        <translation>Schlechter als „%1“, und wohl kein Zufall (p = %2).</translation>
    </message>
    <message>
        <source>Rank %1: %2</source>
        <translation>Rang %1: %2</translation>
    </message>
    <message>
        <source>Not first: %1</source>
        <translation>Nicht Rang 1: %1</translation>
    </message>
    <message>
        <source>False matches: %1</source>
        <translation>Falsch akzeptiert: %1</translation>
    </message>
    <message>
        <source>False non-matches: %1</source>
        <translation>Falsch zurückgewiesen: %1</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>Behoben: %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Neu falsch: %1</translation>
    </message>
    <message>
        <source>Set threshold</source>
        <translation>Schwelle setzen</translation>
    </message>
    <message>
        <source>No probe has its true person at that rank.</source>
        <translation>Bei keiner Probe hat die wahre Person diesen Rang.</translation>
    </message>
    <message>
        <source>Every probe has its true person first.</source>
        <translation>Bei jeder Probe steht die wahre Person vorn.</translation>
    </message>
    <message>
        <source>No false pair is accepted at this threshold.</source>
        <translation>Bei dieser Schwelle wird kein Impostor-Paar akzeptiert.</translation>
    </message>
    <message>
        <source>No true pair is rejected at this threshold.</source>
        <translation>Bei dieser Schwelle wird kein Genuine-Paar zurückgewiesen.</translation>
    </message>
    <message>
        <source>No probe has moved up to first.</source>
        <translation>Keine Probe ist auf den ersten Platz aufgerückt.</translation>
    </message>
    <message>
        <source>No probe has lost first place.</source>
        <translation>Keine Probe hat den ersten Platz verloren.</translation>
    </message>
</context>
<context>
    <name>partface::CompareMenu</name>
    <message>
        <source>Compare &amp;With</source>
        <translation>Vergleichen &amp;mit</translation>
    </message>
    <message>
        <source>Scores (*.csv *.txt)</source>
        <translation>Scores (*.csv *.txt)</translation>
    </message>
    <message>
        <source>A &amp;Score File…</source>
        <translation>&amp;Score-Datei…</translation>
    </message>
    <message>
        <source>Import scores</source>
        <translation>Scores importieren</translation>
    </message>
    <message>
        <source>Py&amp;EER&apos;s Two Score Files…</source>
        <translation>Zwei Score-Dateien von Py&amp;EER…</translation>
    </message>
    <message>
        <source>First, the scores of true pairs</source>
        <translation>Zuerst die Scores der Genuine-Paare</translation>
    </message>
    <message>
        <source>Now the scores of false pairs</source>
        <translation>Nun die Scores der Impostor-Paare</translation>
    </message>
    <message>
        <source>A List of &amp;Pairs…</source>
        <translation>&amp;Paarliste…</translation>
    </message>
    <message>
        <source>Verify a list of pairs</source>
        <translation>Paarliste verifizieren</translation>
    </message>
    <message>
        <source>Pairs (*.csv *.txt)</source>
        <translation>Paare (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Comparing methods needs a loaded gallery and probes whose people are known.</source>
        <translation>Der Vergleich von Verfahren braucht eine geladene Galerie und Proben, deren Personen bekannt sind.</translation>
    </message>
    <message>
        <source>Scoring every probe</source>
        <translation>Alle Proben werden bewertet</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>Scores werden gelesen</translation>
    </message>
    <message>
        <source>Are the scores in %1 distances?</source>
        <translation>Sind die Scores in %1 Distanzen?</translation>
    </message>
    <message>
        <source>True pairs score lower there than false ones. Read as similarities, their curve would be upside down.</source>
        <translation>Genuine-Paare haben dort kleinere Scores als Impostor-Paare. Als Ähnlichkeiten gelesen stünde ihre Kurve auf dem Kopf.</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distanzen</translation>
    </message>
    <message>
        <source>Similarities</source>
        <translation>Ähnlichkeiten</translation>
    </message>
    <message>
        <source>Reading the pairs</source>
        <translation>Paare werden gelesen</translation>
    </message>
    <message>
        <source>Where are the images of these pairs?</source>
        <translation>Wo liegen die Bilder dieser Paare?</translation>
    </message>
    <message>
        <source>Unreadable files, whose pairs count as failed: %1</source>
        <translation>Unlesbare Dateien, deren Paare als gescheitert zählen: %1</translation>
    </message>
</context>
<context>
    <name>partface::CoverageView</name>
    <message>
        <source>Accuracy under cover</source>
        <translation>Genauigkeit bei Verdeckung</translation>
    </message>
    <message>
        <source>Plot accuracy against the share covered to see how much occlusion the method survives.</source>
        <translation>Tragen Sie die Genauigkeit über dem verdeckten Anteil auf, um zu sehen, wie viel Verdeckung das Verfahren verträgt.</translation>
    </message>
</context>
<context>
    <name>partface::CurveView</name>
    <message>
        <source>Evaluate labelled probes against a gallery to see this curve.</source>
        <translation>Werten Sie gelabelte Proben gegen eine Galerie aus, um diese Kurve zu sehen.</translation>
    </message>
    <message>
        <source>Rank curve</source>
        <translation>Rangkurve</translation>
    </message>
    <message>
        <source>Score histogram</source>
        <translation>Score-Histogramm</translation>
    </message>
    <message>
        <source>Error curve</source>
        <translation>Fehlerkurve</translation>
    </message>
    <message>
        <source>Arrows: choose a rank</source>
        <translation>Pfeile: Rang wählen</translation>
    </message>
    <message>
        <source>Arrows: move the threshold (Shift: faster)</source>
        <translation>Pfeile: Schwelle verschieben (Umschalt: schneller)</translation>
    </message>
    <message>
        <source>This curve needs strangers too. Add labelled probes of people who are not in the gallery.</source>
        <translation>Diese Kurve braucht auch Fremde. Fügen Sie gelabelte Proben von Personen hinzu, die nicht in der Galerie sind.</translation>
    </message>
    <message>
        <source>This curve needs ranks. Add labelled probes of people who are in the gallery.</source>
        <translation>Diese Kurve braucht Ränge. Fügen Sie gelabelte Proben von Personen aus der Galerie hinzu.</translation>
    </message>
    <message>
        <source>This curve needs pairs of the same person and of different people. Add labelled probes, and a gallery of at least two people.</source>
        <translation>Diese Kurve braucht Paare derselben Person und verschiedener Personen. Fügen Sie gelabelte Proben und eine Galerie mit mindestens zwei Personen hinzu.</translation>
    </message>
</context>
<context>
    <name>partface::EditCanvas</name>
    <message>
        <source>Choose a probe to crop it or to cover parts of it.</source>
        <translation>Wählen Sie eine Probe, um sie zuzuschneiden oder teilweise zu verdecken.</translation>
    </message>
    <message>
        <source>Probe being edited</source>
        <translation>Probe in Bearbeitung</translation>
    </message>
    <message>
        <source>Arrows: move · Shift+arrows: paint · Del: remove</source>
        <translation>Pfeile: bewegen · Umschalt+Pfeile: malen · Entf: entfernen</translation>
    </message>
    <message>
        <source>Arrows: move · Shift+arrows: resize · Del: remove</source>
        <translation>Pfeile: bewegen · Umschalt+Pfeile: Größe · Entf: entfernen</translation>
    </message>
    <message>
        <source>Drag to paint a cover.</source>
        <translation>Ziehen malt eine Verdeckung.</translation>
    </message>
    <message>
        <source>Click to place it. Drag it, or a corner.</source>
        <translation>Per Klick platzieren, dann ganz oder an einer Ecke ziehen.</translation>
    </message>
    <message>
        <source>Drag the box, a corner, or the round handle.</source>
        <translation>Rahmen, Ecke oder runden Griff ziehen.</translation>
    </message>
    <message>
        <source>Drag a box to keep only that part.</source>
        <translation>Rahmen aufziehen, um nur diesen Teil zu behalten.</translation>
    </message>
</context>
<context>
    <name>partface::EvaluationPage</name>
    <message>
        <source>ROC and DET</source>
        <translation>ROC und DET</translation>
    </message>
    <message>
        <source>CMC</source>
        <translation>CMC</translation>
    </message>
    <message>
        <source>Score histogram</source>
        <translation>Score-Histogramm</translation>
    </message>
    <message>
        <source>Open-set curve</source>
        <translation>Open-Set-Kurve</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Every probe against the gallery. Drag the threshold or click a rank to see the probes behind it.</source>
        <translation>Jede Probe gegen die Galerie. Ziehen Sie die Schwelle oder klicken Sie auf einen Rang, um die Proben dahinter zu sehen.</translation>
    </message>
    <message>
        <source>No probe has a person, so there is nothing to evaluate. Add a folder with one subfolder a person, or choose Set Person in the Edit menu.</source>
        <translation>Keiner Probe ist eine Person zugeordnet, daher gibt es nichts auszuwerten. Fügen Sie einen Ordner mit einem Unterordner je Person hinzu oder wählen Sie „Person festlegen“ im Menü „Bearbeiten“.</translation>
    </message>
    <message>
        <source>Scoring every probe…</source>
        <translation>Alle Proben werden bewertet…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>ROC, linear axis</source>
        <translation>ROC, lineare Achse</translation>
    </message>
    <message>
        <source>DET</source>
        <translation>DET</translation>
    </message>
    <message>
        <source>Score matrix</source>
        <translation>Score-Matrix</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>Zählweise</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Je Person</translation>
    </message>
    <message>
        <source>By image</source>
        <translation>Je Bild</translation>
    </message>
    <message>
        <source>Keep these curves, to see whether a change helps</source>
        <translation>Diese Kurven behalten, um zu sehen, ob eine Änderung hilft</translation>
    </message>
    <message>
        <source>Drop the pinned run that is selected in the table, or else the newest</source>
        <translation>Den in der Tabelle gewählten angehefteten Lauf entfernen, sonst den neuesten</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Compare each probe with each person&apos;s closest image, or with every image. It is fixed while a run is pinned.</source>
        <translation>Jede Probe mit dem ähnlichsten Bild jeder Person oder mit jedem Bild vergleichen. Nicht änderbar, solange ein Lauf angeheftet ist.</translation>
    </message>
</context>
<context>
    <name>partface::EvidencePage</name>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>What spoke for this match and what spoke against it.</source>
        <translation>Was für und was gegen diese Übereinstimmung sprach.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Verformung</translation>
    </message>
    <message>
        <source>The warped probe over the gallery face. Do the features line up?</source>
        <translation>Die verformte Probe über dem Galeriegesicht. Decken sich die Gesichtszüge?</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>The true person beside the closest other person, and what decided.</source>
        <translation>Die wahre Person neben der ähnlichsten anderen, und was den Ausschlag gab.</translation>
    </message>
    <message>
        <source>Comparing the true person and the rival</source>
        <translation>Wahre Person und Rivale werden verglichen</translation>
    </message>
    <message>
        <source>This needs a probe whose person is in the gallery, along with someone else. To say who a probe is, choose Set Person in the Edit menu.</source>
        <translation>Dafür muss die Person der Probe in der Galerie sein, zusammen mit einer weiteren. Wer eine Probe ist, geben Sie mit „Person festlegen“ im Menü „Bearbeiten“ an.</translation>
    </message>
</context>
<context>
    <name>partface::EvidenceView</name>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Arrows: next cell · Esc: none · + − 0: zoom</source>
        <translation>Pfeile: nächste Zelle · Esc: keine · + − 0: Zoom</translation>
    </message>
</context>
<context>
    <name>partface::ExportDialog</name>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Fit the &amp;height to the figure</source>
        <translation>Höhe an die Abbildung an&amp;passen</translation>
    </message>
    <message>
        <source>Draw the &amp;overlays</source>
        <translation>Mar&amp;kierungen zeichnen</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>For PNG files and the clipboard</source>
        <translation>Für PNG-Dateien und die Zwischenablage</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Abbildung</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>H&amp;eight</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Fo&amp;nt size</source>
        <translation>S&amp;chriftgröße</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>A&amp;uflösung</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>K&amp;opieren</translation>
    </message>
    <message>
        <source>As an image, %1 × %2 pixels.</source>
        <translation>Als Bild %1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Copied, as an image and as SVG.</source>
        <translation>Als Bild und als SVG kopiert.</translation>
    </message>
</context>
<context>
    <name>partface::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export this page as a figure</source>
        <translation>Diese Seite als Abbildung exportieren</translation>
    </message>
    <message>
        <source>&amp;Animation of This Pair…</source>
        <translation>A&amp;nimation dieses Paars…</translation>
    </message>
    <message>
        <source>&amp;Trace of This Pair…</source>
        <translation>&amp;Verlauf dieses Paars…</translation>
    </message>
    <message>
        <source>Report of This &amp;Pair…</source>
        <translation>Bericht zu diesem &amp;Paar…</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Scores…</translation>
    </message>
    <message>
        <source>&amp;Curves…</source>
        <translation>&amp;Kurven…</translation>
    </message>
    <message>
        <source>Report of the &amp;Evaluation…</source>
        <translation>&amp;Bericht zur Auswertung…</translation>
    </message>
    <message>
        <source>Enrolled &amp;Gallery…</source>
        <translation>Registrierte &amp;Galerie…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>Export animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Animation (*.gif)</source>
        <translation>Animation (*.gif)</translation>
    </message>
    <message>
        <source>Numbered frames (*.png)</source>
        <translation>Nummerierte Einzelbilder (*.png)</translation>
    </message>
    <message>
        <source>Numbered frames (*.svg)</source>
        <translation>Nummerierte Einzelbilder (*.svg)</translation>
    </message>
    <message>
        <source>Numbered frames (*.pdf)</source>
        <translation>Nummerierte Einzelbilder (*.pdf)</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Every iteration (*.json)</source>
        <translation>Alle Iterationen (*.json)</translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation>Scores exportieren</translation>
    </message>
    <message>
        <source>bob&apos;s CSV (*.csv)</source>
        <translation>CSV von bob (*.csv)</translation>
    </message>
    <message>
        <source>Two columns (*.txt)</source>
        <translation>Zwei Spalten (*.txt)</translation>
    </message>
    <message>
        <source>Four columns (*.txt)</source>
        <translation>Vier Spalten (*.txt)</translation>
    </message>
    <message>
        <source>Five columns (*.txt)</source>
        <translation>Fünf Spalten (*.txt)</translation>
    </message>
    <message>
        <source>PyEER&apos;s two files (*.txt)</source>
        <translation>Zwei Dateien für PyEER (*.txt)</translation>
    </message>
    <message>
        <source>Export curves</source>
        <translation>Kurven exportieren</translation>
    </message>
    <message>
        <source>Export enrolled gallery</source>
        <translation>Registrierte Galerie exportieren</translation>
    </message>
    <message>
        <source>Enrolled gallery (*.%1)</source>
        <translation>Registrierte Galerie (*.%1)</translation>
    </message>
    <message>
        <source>There is nothing of that kind to export yet.</source>
        <translation>Davon gibt es noch nichts zu exportieren.</translation>
    </message>
    <message>
        <source>That result is from older settings. Export it once it is up to date.</source>
        <translation>Dieses Ergebnis stammt von älteren Einstellungen. Exportieren Sie es, sobald es aktuell ist.</translation>
    </message>
    <message>
        <source>Save the project first, and the export records the command that makes it again.</source>
        <translation>Speichern Sie zuerst das Projekt, dann enthält der Export den Befehl, der ihn erneut erzeugt.</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
</context>
<context>
    <name>partface::FaceDialog</name>
    <message>
        <source>Choose the face in %1</source>
        <translation>Gesicht in %1 wählen</translation>
    </message>
    <message>
        <source>Find it automatically</source>
        <translation>Automatisch finden</translation>
    </message>
    <message>
        <source>Use the whole image</source>
        <translation>Ganzes Bild verwenden</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>Gesichter werden gesucht…</translation>
    </message>
    <message>
        <source>Choose face</source>
        <translation>Gesicht wählen</translation>
    </message>
</context>
<context>
    <name>partface::FigureView</name>
    <message>
        <source>Zoom %1%. Press 0 to fit</source>
        <translation>Zoom %1 %. Taste 0 passt ein</translation>
    </message>
</context>
<context>
    <name>partface::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About partface</source>
        <translation>Ü&amp;ber partface</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About partface</source>
        <translation>Über partface</translation>
    </message>
    <message>
        <source>partface %1 shows why a partial or covered face does or does not match.</source>
        <translation>partface %1 zeigt, warum ein nur teilweise sichtbares oder verdecktes Gesicht übereinstimmt oder nicht.</translation>
    </message>
    <message>
        <source>It is a research tool: its scores alone are no ground for a decision about a person.

The sample faces are from AT&amp;T Laboratories Cambridge. The program is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Es ist ein Forschungswerkzeug: Seine Scores allein sind keine Grundlage für eine Entscheidung über einen Menschen.

Die Beispielgesichter stammen von den AT&amp;T Laboratories Cambridge. Das Programm ist freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>In a picture or plot</source>
        <translation>In Bild oder Diagramm</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the pick, cursor or threshold</source>
        <translation>Auswahl, Cursor oder Schwelle bewegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Open or adopt the pick</source>
        <translation>Auswahl öffnen oder übernehmen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drop the pick</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Zoom in, out, to fit</source>
        <translation>Vergrößern, verkleinern, einpassen</translation>
    </message>
    <message>
        <source>Kept, outlier, rejected pairs</source>
        <translation>Behaltene Paare, Ausreißer, verworfene</translation>
    </message>
    <message>
        <source>Swipe, blend or blink</source>
        <translation>Wischen, mischen oder blinken</translation>
    </message>
    <message>
        <source>Next landmark, cover or face</source>
        <translation>Nächste Landmarke, Verdeckung, nächstes Gesicht</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step back, forward</source>
        <translation>Schritt zurück, vor</translation>
    </message>
    <message>
        <source>Home  End</source>
        <translation>Pos1  Ende</translation>
    </message>
    <message>
        <source>First, last step</source>
        <translation>Erster, letzter Schritt</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>The photographs of known people.</source>
        <translation>Die Fotos bekannter Personen.</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>A face to look for among them. Its true person is known from its folder or its name.</source>
        <translation>Ein Gesicht, das darunter gesucht wird. Die wahre Person ergibt sich aus dem Ordner oder dem Namen.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>How unlike two faces are. Lower is closer, and each method has its own scale.</source>
        <translation>Wie unähnlich zwei Gesichter sind. Kleiner ist näher, und jedes Verfahren hat seine eigene Skala.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The true person&apos;s place among the candidates. A probe fails when it is not 1.</source>
        <translation>Der Platz der wahren Person unter den Kandidaten. Ist er nicht 1, schlägt die Probe fehl.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The largest distance that is named as a match.</source>
        <translation>Die größte Distanz, die noch als Treffer gilt.</translation>
    </message>
    <message>
        <source>Keypoint</source>
        <translation>Merkmalspunkt</translation>
    </message>
    <message>
        <source>A spot on a face, with a description of what lies round it.</source>
        <translation>Eine Stelle im Gesicht samt einer Beschreibung ihrer Umgebung.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>A small square of the face that is compared by itself, so that a cover spoils only some.</source>
        <translation>Ein kleines Quadrat des Gesichts, das für sich verglichen wird, damit eine Verdeckung nur einige verdirbt.</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Verformung</translation>
    </message>
    <message>
        <source>The turn, scale and bend that lay the probe on the gallery face.</source>
        <translation>Drehung, Skalierung und Biegung, die die Probe auf das Galeriegesicht legen.</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Annealing</translation>
    </message>
    <message>
        <source>Finding the warp and the pairs together: loosely at first, and ever more firmly.</source>
        <translation>Verformung und Paare werden gemeinsam gesucht: erst lose, dann immer fester.</translation>
    </message>
    <message>
        <source>Metric learned extended robust point matching, the method of Weng and others.</source>
        <translation>Metric Learned Extended Robust Point Matching, das Verfahren von Weng und anderen.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>False match rate: the share of pairs of different people that the threshold accepts.</source>
        <translation>Falschakzeptanzrate: der Anteil der Paare verschiedener Personen, den die Schwelle akzeptiert.</translation>
    </message>
    <message>
        <source>False non-match rate: the share of pairs of the same person that it rejects.</source>
        <translation>Falschrückweisungsrate: der Anteil der Paare derselben Person, den sie zurückweist.</translation>
    </message>
    <message>
        <source>Equal error rate: where false matches and false non-matches are equally likely.</source>
        <translation>Gleichfehlerrate: der Punkt, an dem Falschakzeptanz und Falschrückweisung gleich wahrscheinlich sind.</translation>
    </message>
    <message>
        <source>The two rates against each other as the threshold moves.</source>
        <translation>Die beiden Raten gegeneinander, während sich die Schwelle bewegt.</translation>
    </message>
    <message>
        <source>The share of probes whose true person is at each rank or better.</source>
        <translation>Der Anteil der Proben, deren wahre Person den jeweiligen Rang oder einen besseren hat.</translation>
    </message>
    <message>
        <source>In a search that includes strangers: the share of them who are named, and of known people who are missed.</source>
        <translation>Bei einer Suche mit Fremden: der Anteil der Fremden, die benannt, und der Bekannten, die verfehlt werden.</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>Angehefteter Lauf</translation>
    </message>
    <message>
        <source>An evaluation that is kept, to see whether a change helps.</source>
        <translation>Eine aufbewahrte Auswertung, um zu sehen, ob eine Änderung hilft.</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>From older settings or images.</source>
        <translation>Aus älteren Einstellungen oder Bildern.</translation>
    </message>
</context>
<context>
    <name>partface::ImagePanel</name>
    <message>
        <source>The true person is at rank %1</source>
        <translation>Die wahre Person steht auf Rang %1</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find a probe</source>
        <translation>Probe suchen</translation>
    </message>
    <message>
        <source>Find in the gallery</source>
        <translation>In der Galerie suchen</translation>
    </message>
    <message>
        <source>Set &amp;Person…</source>
        <translation>&amp;Person festlegen…</translation>
    </message>
    <message>
        <source>Choose &amp;Face…</source>
        <translation>&amp;Gesicht wählen…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Nichts trägt diesen Namen.</translation>
    </message>
    <message>
        <source>Drop the faces to look for here.</source>
        <translation>Gesuchte Gesichter hier ablegen.</translation>
    </message>
    <message>
        <source>Drop a folder of known people here.</source>
        <translation>Ordner mit bekannten Personen hier ablegen.</translation>
    </message>
    <message>
        <source>People: %1. Images: %2.</source>
        <translation>Personen: %1. Bilder: %2.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Also in the gallery: %1</source>
        <translation>Auch in der Galerie: %1</translation>
    </message>
    <message>
        <source>The probe %1 is the gallery image %2, so the two are not compared in the evaluation.</source>
        <translation>Die Probe %1 ist das Galeriebild %2, daher werden beide in der Auswertung nicht verglichen.</translation>
    </message>
    <message>
        <source>Set person</source>
        <translation>Person festlegen</translation>
    </message>
    <message>
        <source>Who is in the selected images?</source>
        <translation>Wer ist auf den gewählten Bildern?</translation>
    </message>
    <message>
        <source>Every gallery image needs a person.</source>
        <translation>Jedes Galeriebild braucht eine Person.</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>Bilder entfernen</translation>
    </message>
    <message>
        <source>%1 shows several faces, and the largest is used. Choose Face picks another.</source>
        <translation>%1 zeigt mehrere Gesichter; das größte wird verwendet. „Gesicht wählen“ bestimmt ein anderes.</translation>
    </message>
    <message>
        <source>Several faces: %1</source>
        <translation>Mehrere Gesichter: %1</translation>
    </message>
    <message>
        <source>Show only the probes whose true person does not come first</source>
        <translation>Nur Proben zeigen, deren wahre Person nicht vorn steht</translation>
    </message>
    <message>
        <source>Every probe has its true person first.</source>
        <translation>Bei jeder Probe steht die wahre Person vorn.</translation>
    </message>
    <message>
        <source>Only the failures: %1</source>
        <translation>Nur Fehlschläge: %1</translation>
    </message>
</context>
<context>
    <name>partface::ImportActions</name>
    <message>
        <source>Open &amp;Gallery…</source>
        <translation>&amp;Galerie öffnen…</translation>
    </message>
    <message>
        <source>Open a folder of known people</source>
        <translation>Einen Ordner mit bekannten Personen öffnen</translation>
    </message>
    <message>
        <source>Open Gallery &amp;File…</source>
        <translation>Galerie&amp;datei öffnen…</translation>
    </message>
    <message>
        <source>Open gallery file</source>
        <translation>Galeriedatei öffnen</translation>
    </message>
    <message>
        <source>Enrolled gallery or list of images (*.%1 *.csv)</source>
        <translation>Registrierte Galerie oder Bilderliste (*.%1 *.csv)</translation>
    </message>
    <message>
        <source>Add &amp;Probes…</source>
        <translation>&amp;Proben hinzufügen…</translation>
    </message>
    <message>
        <source>Add probes</source>
        <translation>Proben hinzufügen</translation>
    </message>
    <message>
        <source>Images or a list of them (%1)</source>
        <translation>Bilder oder Bilderliste (%1)</translation>
    </message>
    <message>
        <source>Add Probe Fol&amp;der…</source>
        <translation>Probenordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder of probes</source>
        <translation>Einen Ordner mit Proben hinzufügen</translation>
    </message>
    <message>
        <source>Open gallery</source>
        <translation>Galerie öffnen</translation>
    </message>
    <message>
        <source>Open a folder of the people to search among</source>
        <translation>Einen Ordner mit den Personen öffnen, unter denen gesucht wird</translation>
    </message>
    <message>
        <source>Add images of the faces to look for</source>
        <translation>Bilder der gesuchten Gesichter hinzufügen</translation>
    </message>
    <message>
        <source>Looking for images</source>
        <translation>Bilder werden gesucht</translation>
    </message>
    <message>
        <source>Files passed over: %1</source>
        <translation>Übergangene Dateien: %1</translation>
    </message>
    <message>
        <source>Opening the gallery</source>
        <translation>Galerie wird geöffnet</translation>
    </message>
    <message>
        <source>Add to gallery</source>
        <translation>Zur Galerie hinzufügen</translation>
    </message>
</context>
<context>
    <name>partface::ImportDialog</name>
    <message>
        <source>This person&apos;s images</source>
        <translation>Bilder dieser Person</translation>
    </message>
    <message>
        <source>Who was found in %1</source>
        <translation>Wer in %1 gefunden wurde</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>More gallery images</source>
        <translation>Weitere Galeriebilder</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>&amp;Use as:</source>
        <translation>&amp;Verwenden als:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>Unterordnern</translation>
    </message>
    <message>
        <source>File names</source>
        <translation>Dateinamen</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>&amp;Namen aus:</translation>
    </message>
    <message>
        <source>People found</source>
        <translation>Gefundene Personen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>&amp;Set person…</source>
        <translation>&amp;Person festlegen…</translation>
    </message>
    <message>
        <source>Double-click a name to correct it, or select images and set their person. No file is changed.</source>
        <translation>Korrigieren Sie einen Namen per Doppelklick oder wählen Sie Bilder aus und legen Sie ihre Person fest. Keine Datei wird verändert.</translation>
    </message>
    <message>
        <source>Files passed over: %1</source>
        <translation>Übergangene Dateien: %1</translation>
    </message>
    <message>
        <source>People: %1. Images: %2.</source>
        <translation>Personen: %1. Bilder: %2.</translation>
    </message>
    <message>
        <source>With no person, so identified but not evaluated: %1.</source>
        <translation>Ohne Person, daher identifiziert, aber nicht ausgewertet: %1.</translation>
    </message>
    <message>
        <source>With no person, so left out until you name one: %1.</source>
        <translation>Ohne Person, daher ausgelassen, bis Sie eine angeben: %1.</translation>
    </message>
    <message>
        <source>Set person</source>
        <translation>Person festlegen</translation>
    </message>
    <message>
        <source>Who is in these images?</source>
        <translation>Wer ist auf diesen Bildern?</translation>
    </message>
</context>
<context>
    <name>partface::KeypointInspector</name>
    <message>
        <source>Keypoint inspector</source>
        <translation>Merkmalspunkt im Detail</translation>
    </message>
    <message>
        <source>The keypoint that you click is explained here.</source>
        <translation>Der angeklickte Merkmalspunkt wird hier erklärt.</translation>
    </message>
</context>
<context>
    <name>partface::KeypointsView</name>
    <message>
        <source>Keypoints</source>
        <translation>Merkmalspunkte</translation>
    </message>
    <message>
        <source>Arrows: next keypoint · Esc: none · + − 0: zoom · Ctrl+arrows: pan</source>
        <translation>Pfeile: nächster Punkt · Esc: keiner · + − 0: Zoom · Strg+Pfeile: verschieben</translation>
    </message>
    <message>
        <source>Probe keypoint %1: %2 pixels across, turned %3°
%4</source>
        <translation>Probenpunkt %1: %2 Pixel breit, um %3° gedreht
%4</translation>
    </message>
</context>
<context>
    <name>partface::LearningView</name>
    <message>
        <source>Metric learning</source>
        <translation>Metriklernen</translation>
    </message>
    <message>
        <source>Arrows: another image</source>
        <translation>Pfeile: anderes Bild</translation>
    </message>
    <message>
        <source>Open a gallery and choose a method that learns to see what it learned.</source>
        <translation>Öffnen Sie eine Galerie und wählen Sie ein lernendes Verfahren, um zu sehen, was es gelernt hat.</translation>
    </message>
</context>
<context>
    <name>partface::ListingModel</name>
    <message>
        <source>(no person)</source>
        <translation>(keine Person)</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>partface::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Save Settings as Preset…</source>
        <translation>Als &amp;Vorgabe speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete Preset…</source>
        <translation>Vorgabe &amp;löschen…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next Probe</source>
        <translation>&amp;Nächste Probe</translation>
    </message>
    <message>
        <source>&amp;Previous Probe</source>
        <translation>&amp;Vorherige Probe</translation>
    </message>
    <message>
        <source>Next Pan&amp;el</source>
        <translation>Nä&amp;chster Bereich</translation>
    </message>
    <message>
        <source>&amp;Hide Overlays</source>
        <translation>&amp;Markierungen ausblenden</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>partface::MatchesPage</name>
    <message>
        <source>Matches</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Merkmalspunkte</translation>
    </message>
    <message>
        <source>The distinctive spots of each face, with their size and direction. Click one.</source>
        <translation>Die markanten Stellen jedes Gesichts, mit Größe und Richtung. Klicken Sie auf eine.</translation>
    </message>
    <message>
        <source>Spots that look alike on both faces. Click one to see what became of it.</source>
        <translation>Stellen, die sich in beiden Gesichtern ähneln. Ein Klick zeigt, was aus einer wurde.</translation>
    </message>
</context>
<context>
    <name>partface::MatchesView</name>
    <message>
        <source>Matches</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Arrows: next pair · Esc: none · K, O, R: kept, outliers, rejected · + − 0: zoom</source>
        <translation>Pfeile: nächstes Paar · Esc: keines · K, O, R: behalten, Ausreißer, verworfen · + − 0: Zoom</translation>
    </message>
</context>
<context>
    <name>partface::MethodBar</name>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Change method</source>
        <translation>Verfahren wechseln</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>Vorgabe speichern</translation>
    </message>
    <message>
        <source>A name for the present method and settings:</source>
        <translation>Ein Name für das aktuelle Verfahren samt Einstellungen:</translation>
    </message>
    <message>
        <source>First choose one of your own presets in the tool bar.</source>
        <translation>Wählen Sie zuerst in der Werkzeugleiste eine Ihrer eigenen Vorgaben.</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Die Vorgabe „%1“ löschen?</translation>
    </message>
    <message>
        <source>The present settings stay as they are.</source>
        <translation>Die aktuellen Einstellungen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The preset “%1” does not fit this version of partface.</source>
        <translation>Die Vorgabe „%1“ passt nicht zu dieser Version von partface.</translation>
    </message>
    <message>
        <source>Choose preset</source>
        <translation>Vorgabe wählen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>partface::MetricsModel</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Under each figure is its 95% interval, from a bootstrap over people.</source>
        <translation>Unter jeder Kennzahl steht ihr 95-%-Intervall aus einem Bootstrap über Personen.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>stale: from older settings</source>
        <translation>veraltet: ältere Einstellungen</translation>
    </message>
    <message>
        <source>present settings</source>
        <translation>aktuelle Einstellungen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Comparisons that gave no distance. They rank last and are never accepted.</source>
        <translation>Vergleiche ohne Distanz. Sie stehen auf dem letzten Rang und werden nie akzeptiert.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>The share of probes whose true person is at rank %1 or better.</source>
        <translation>Der Anteil der Proben, deren wahre Person auf Rang %1 oder besser steht.</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>EER</source>
        <translation>EER</translation>
    </message>
    <message>
        <source>Equal error rate: where false matches and false non-matches are equally likely.</source>
        <translation>Gleichfehlerrate: der Punkt, an dem Falschakzeptanz und Falschrückweisung gleich wahrscheinlich sind.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Area under the ROC: the chance that the same person is closer than another.</source>
        <translation>Fläche unter der ROC: die Wahrscheinlichkeit, dass dieselbe Person näher liegt als eine andere.</translation>
    </message>
    <message>
        <source>d′</source>
        <translation>d′</translation>
    </message>
    <message>
        <source>How many standard deviations lie between the same person&apos;s scores and other people&apos;s.</source>
        <translation>Wie viele Standardabweichungen zwischen den Scores derselben Person und denen anderer liegen.</translation>
    </message>
    <message>
        <source>FNMR@%1%</source>
        <translation>FNMR@%1%</translation>
    </message>
    <message>
        <source>The share of true pairs rejected when at most %1% of false pairs are accepted.</source>
        <translation>Der Anteil zurückgewiesener Genuine-Paare, wenn höchstens %1 % der Impostor-Paare akzeptiert werden.</translation>
    </message>
    <message>
        <source>FNIR@%1%</source>
        <translation>FNIR@%1%</translation>
    </message>
    <message>
        <source>The share of enrolled probes missed when at most %1% of strangers are named.</source>
        <translation>Der Anteil verfehlter registrierter Proben, wenn höchstens %1 % der Fremden einen Treffer erhalten.</translation>
    </message>
</context>
<context>
    <name>partface::MetricsTable</name>
    <message>
        <source>Figures of each run</source>
        <translation>Kennzahlen jedes Laufs</translation>
    </message>
</context>
<context>
    <name>partface::ModelPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Relearn</source>
        <translation>Neu lernen</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>Modell laden…</translation>
    </message>
    <message>
        <source>Learn from the present gallery and settings</source>
        <translation>Aus der aktuellen Galerie und den aktuellen Einstellungen lernen</translation>
    </message>
    <message>
        <source>The gallery&apos;s labels teach the method which differences matter between people, and which do not.</source>
        <translation>Aus den Labels der Galerie lernt das Verfahren, welche Unterschiede zwischen Personen zählen und welche nicht.</translation>
    </message>
    <message>
        <source>This model is stale: it was learned from other settings or images.</source>
        <translation>Dieses Modell ist veraltet: Es wurde mit anderen Einstellungen oder Bildern gelernt.</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Model (*.%1)</source>
        <translation>Modell (*.%1)</translation>
    </message>
    <message>
        <source>Load model</source>
        <translation>Modell laden</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
</context>
<context>
    <name>partface::NoticeBar</name>
    <message>
        <source>List…</source>
        <translation>Liste…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>partface::PairPage</name>
    <message>
        <source>Searching the gallery…</source>
        <translation>Galerie wird durchsucht…</translation>
    </message>
</context>
<context>
    <name>partface::PairView</name>
    <message>
        <source>Open a gallery and choose a probe to see how they compare.</source>
        <translation>Öffnen Sie eine Galerie und wählen Sie eine Probe, um beide zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>partface::ParameterPanel</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Advanced parameters of %1</source>
        <translation>Erweiterte Parameter für %1</translation>
    </message>
</context>
<context>
    <name>partface::ParameterRow</name>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>Auf %1 zurücksetzen</translation>
    </message>
    <message>
        <source>%1, typed</source>
        <translation>%1, Eingabefeld</translation>
    </message>
    <message>
        <source>Not from the papers</source>
        <translation>Nicht aus den Publikationen</translation>
    </message>
</context>
<context>
    <name>partface::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erstes Bild</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letztes Bild</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>partface::ProbeEditor</name>
    <message>
        <source>How far the face is turned</source>
        <translation>Wie weit das Gesicht gedreht ist</translation>
    </message>
    <message>
        <source>Turn %1°</source>
        <translation>Drehung %1°</translation>
    </message>
    <message>
        <source>How much the face is enlarged</source>
        <translation>Wie stark das Gesicht vergrößert ist</translation>
    </message>
    <message>
        <source>Scale %1%</source>
        <translation>Größe %1 %</translation>
    </message>
    <message>
        <source>The brush&apos;s width, as a share of the image&apos;s</source>
        <translation>Die Pinselbreite als Anteil der Bildbreite</translation>
    </message>
    <message>
        <source>Brush %1%</source>
        <translation>Pinsel %1 %</translation>
    </message>
    <message>
        <source>Probe editor</source>
        <translation>Probeneditor</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <translation>Sonnenbrille</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>Texturiert</translation>
    </message>
    <message>
        <source>What the cover looks like</source>
        <translation>Wie die Verdeckung aussieht</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove the crop and every cover</source>
        <translation>Den Ausschnitt und alle Verdeckungen entfernen</translation>
    </message>
</context>
<context>
    <name>partface::ProbePage</name>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>This probe</source>
        <translation>Diese Probe</translation>
    </message>
    <message>
        <source>Crop, turn or cover the probe, and watch its rank and the evidence follow.</source>
        <translation>Probe zuschneiden, drehen oder verdecken und sehen, wie Rang und Evidenz folgen.</translation>
    </message>
    <message>
        <source>All probes</source>
        <translation>Alle Proben</translation>
    </message>
    <message>
        <source>Accuracy as a textured block covers more and more of every probe.</source>
        <translation>Die Genauigkeit, wenn ein texturierter Block immer mehr von jeder Probe verdeckt.</translation>
    </message>
    <message>
        <source>Covering every probe</source>
        <translation>Alle Proben werden verdeckt</translation>
    </message>
    <message>
        <source>Reading the probe</source>
        <translation>Probe wird gelesen</translation>
    </message>
    <message>
        <source>Edit probe</source>
        <translation>Probe bearbeiten</translation>
    </message>
    <message>
        <source>Accuracy against cover</source>
        <translation>Genauigkeit nach Verdeckung</translation>
    </message>
    <message>
        <source>Stopped. Press F5 to resume.</source>
        <translation>Angehalten. F5 setzt fort.</translation>
    </message>
    <message>
        <source>Covering every probe, a little more each time…</source>
        <translation>Alle Proben werden verdeckt, jedes Mal etwas mehr…</translation>
    </message>
</context>
<context>
    <name>partface::ProjectActions</name>
    <message>
        <source>Saving the project</source>
        <translation>Projekt wird gespeichert</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Project (*.%1)</source>
        <translation>Projekt (*.%1)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the Samp&amp;le</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Änderungen an diesem Projekt speichern?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Recover the work that was not saved?</source>
        <translation>Nicht gespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>partface did not close properly. A copy from %1 was kept.</source>
        <translation>partface wurde nicht ordnungsgemäß beendet. Eine Kopie vom %1 ist erhalten.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>Wo liegen die Bilder jetzt?</translation>
    </message>
    <message>
        <source>Files of this project are missing: %1</source>
        <translation>Fehlende Dateien dieses Projekts: %1</translation>
    </message>
    <message>
        <source>One of them is %1. If they have moved, choose the folder that holds them now.</source>
        <translation>Eine davon ist %1. Falls sie verschoben wurden, wählen Sie den Ordner, in dem sie jetzt liegen.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Open without them</source>
        <translation>Ohne sie öffnen</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 wurde gespeichert</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
</context>
<context>
    <name>partface::RegionPicker</name>
    <message>
        <source>Face in the photograph</source>
        <translation>Gesicht im Foto</translation>
    </message>
    <message>
        <source>N: next face · Arrows: move · Shift+arrows: resize · [ ]: turn</source>
        <translation>N: nächstes Gesicht · Pfeile: bewegen · Umschalt+Pfeile: Größe · [ ]: drehen</translation>
    </message>
    <message>
        <source>Choose an image to pick the face in it.</source>
        <translation>Wählen Sie ein Bild, um das Gesicht darin festzulegen.</translation>
    </message>
    <message>
        <source>No face was found. Drag a box round one, from the brow to the chin.</source>
        <translation>Kein Gesicht gefunden. Ziehen Sie einen Rahmen von den Brauen bis zum Kinn.</translation>
    </message>
    <message>
        <source>Click a face to use it, or drag a box round one.</source>
        <translation>Klicken Sie auf ein Gesicht oder ziehen Sie einen Rahmen um eines.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
</context>
<context>
    <name>partface::RegionsView</name>
    <message>
        <source>Landmark graphs</source>
        <translation>Landmarkengraphen</translation>
    </message>
    <message>
        <source>N: next landmark, with all its pairs · Arrows: move it (Shift: faster) · + − 0: zoom</source>
        <translation>N: nächste Landmarke mit allen Paaren · Pfeile: bewegen (Umschalt: schneller) · + − 0: Zoom</translation>
    </message>
    <message>
        <source>Drag to the eye on the left</source>
        <translation>Auf das Auge links ziehen</translation>
    </message>
    <message>
        <source>Drag to the eye on the right</source>
        <translation>Auf das Auge rechts ziehen</translation>
    </message>
    <message>
        <source>Drag to the tip of the nose</source>
        <translation>Auf die Nasenspitze ziehen</translation>
    </message>
    <message>
        <source>Drag to the middle of the mouth</source>
        <translation>Auf die Mundmitte ziehen</translation>
    </message>
</context>
<context>
    <name>partface::RivalsView</name>
    <message>
        <source>True person and best rival</source>
        <translation>Wahre Person und stärkster Rivale</translation>
    </message>
    <message>
        <source>Left: inspect the true person · Right: inspect the rival</source>
        <translation>Links: wahre Person untersuchen · Rechts: Rivalen untersuchen</translation>
    </message>
    <message>
        <source>Choose a probe whose person is in the gallery to set its true person beside its best rival.</source>
        <translation>Wählen Sie eine Probe, deren Person in der Galerie ist, um die wahre Person neben dem stärksten Rivalen zu sehen.</translation>
    </message>
</context>
<context>
    <name>partface::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Demonstration</source>
        <translation>&amp;Vorführung</translation>
    </message>
    <message>
        <source>Play the paper&apos;s annealing on a face with sunglasses</source>
        <translation>Das Annealing der Publikation an einem Gesicht mit Sonnenbrille abspielen</translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation>Diesen Lauf an&amp;heften</translation>
    </message>
    <message>
        <source>Re&amp;learn the Model</source>
        <translation>Modell neu &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Vorführung</translation>
    </message>
</context>
<context>
    <name>partface::ScoreMatrixView</name>
    <message>
        <source>Score matrix</source>
        <translation>Score-Matrix</translation>
    </message>
    <message>
        <source>Arrows: move · Enter: open the pair · + − 0: zoom</source>
        <translation>Pfeile: bewegen · Eingabe: Paar öffnen · + − 0: Zoom</translation>
    </message>
    <message>
        <source>Evaluate the probes to see every score, and click one to open its pair.</source>
        <translation>Werten Sie die Proben aus, um alle Scores zu sehen; ein Klick öffnet das Paar.</translation>
    </message>
</context>
<context>
    <name>partface::SettingsPanel</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The model was learned from other settings or images. It is kept so that the sliders stay quick.</source>
        <translation>Das Modell wurde mit anderen Einstellungen oder Bildern gelernt. Es wird beibehalten, damit die Regler schnell bleiben.</translation>
    </message>
    <message>
        <source>Relearn</source>
        <translation>Neu lernen</translation>
    </message>
    <message>
        <source>The model is stale.</source>
        <translation>Das Modell ist veraltet.</translation>
    </message>
    <message>
        <source>The gallery file has other settings, so its features are redone.</source>
        <translation>Die Galeriedatei hat andere Einstellungen, daher werden ihre Merkmale neu berechnet.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The largest distance that is named as a match. Past it the answer is “no match”.</source>
        <translation>Die größte Distanz, die als Treffer gilt. Darüber lautet die Antwort „kein Treffer“.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Chooses the random numbers. The same seed always gives the same result.</source>
        <translation>Bestimmt die Zufallszahlen. Derselbe Seed ergibt stets dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
</context>
<context>
    <name>partface::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The time that each stage took when it last ran</source>
        <translation>Die Dauer jeder Stufe bei ihrem letzten Lauf</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 %2 ms</source>
        <translation>%1 %2 ms</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>Stopped before the results were up to date.</source>
        <translation>Angehalten, bevor die Ergebnisse aktuell waren.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>partface::SweepPage</name>
    <message>
        <source>Sweep</source>
        <translation>Wertesuche</translation>
    </message>
    <message>
        <source>First parameter</source>
        <translation>Erster Parameter</translation>
    </message>
    <message>
        <source>Second parameter</source>
        <translation>Zweiter Parameter</translation>
    </message>
    <message>
        <source>Adopt the best</source>
        <translation>Besten übernehmen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Highest rank 1</source>
        <translation>Bester Rang 1</translation>
    </message>
    <message>
        <source>Lowest EER</source>
        <translation>Kleinste EER</translation>
    </message>
    <message>
        <source>Try a range of values on every probe to find the best. Click a point to adopt its value.</source>
        <translation>Eine Reihe von Werten an allen Proben testen, um den besten zu finden. Ein Klick auf einen Punkt übernimmt seinen Wert.</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Wertesuche läuft</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Wertesuche läuft…</translation>
    </message>
    <message>
        <source>Stale: other settings or images have changed since this sweep.</source>
        <translation>Veraltet: Seit dieser Suche haben sich andere Einstellungen oder Bilder geändert.</translation>
    </message>
    <message>
        <source>Adopt swept values</source>
        <translation>Gefundene Werte übernehmen</translation>
    </message>
    <message>
        <source>Choose a parameter and press Sweep. Two thirds of the people choose the best value, and the rest check it.</source>
        <translation>Wählen Sie einen Parameter und klicken Sie auf „Wertesuche“. Zwei Drittel der Personen bestimmen den besten Wert, die übrigen prüfen ihn.</translation>
    </message>
</context>
<context>
    <name>partface::SweepView</name>
    <message>
        <source>Sweep</source>
        <translation>Wertesuche</translation>
    </message>
    <message>
        <source>Arrows: move · Enter: adopt the point</source>
        <translation>Pfeile: bewegen · Eingabe: Punkt übernehmen</translation>
    </message>
    <message>
        <source>Choose one or two parameters and start a sweep to find their best values.</source>
        <translation>Wählen Sie ein oder zwei Parameter und starten Sie eine Wertesuche, um ihre besten Werte zu finden.</translation>
    </message>
</context>
<context>
    <name>partface::Text</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>%1 shows %2 faces; the largest was used</source>
        <translation>%1 zeigt %2 Gesichter; das größte wurde verwendet</translation>
    </message>
    <message>
        <source>The results could not be written to standard output</source>
        <translation>Die Ergebnisse konnten nicht auf die Standardausgabe geschrieben werden</translation>
    </message>
    <message>
        <source>%1 learns no model to save</source>
        <translation>%1 lernt kein Modell, das sich speichern ließe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The model was learned from other images. --update with --relearn learns it from these.</source>
        <translation>Das Modell wurde aus anderen Bildern gelernt. --update mit --relearn lernt es aus diesen.</translation>
    </message>
    <message>
        <source>Prepares a gallery once, as a file that opens at once.</source>
        <translation>Bereitet eine Galerie einmalig als Datei vor, die sich sofort öffnet.</translation>
    </message>
    <message>
        <source>The gallery file to write, usually NAME.pfgallery.</source>
        <translation>Die zu schreibende Galeriedatei, meist NAME.pfgallery.</translation>
    </message>
    <message>
        <source>Adds FOLDER&apos;s images to this gallery file, without redoing the others.</source>
        <translation>Fügt dieser Galeriedatei die Bilder aus FOLDER hinzu, ohne die übrigen neu zu berechnen.</translation>
    </message>
    <message>
        <source>Takes a person out of the file; may be repeated.</source>
        <translation>Entfernt eine Person aus der Datei; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Learns the model again from the changed gallery. Settings may then change too.</source>
        <translation>Lernt das Modell aus der geänderten Galerie neu. Dabei dürfen sich auch Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Also writes the learned model on its own, usually NAME.pfmodel.</source>
        <translation>Schreibt das gelernte Modell auch einzeln, meist als NAME.pfmodel.</translation>
    </message>
    <message>
        <source>The file holds each face&apos;s pixels, so only its owner can read it. Use it wherever --gallery is taken.</source>
        <translation>Die Datei enthält die Pixel jedes Gesichts, daher kann nur ihr Besitzer sie lesen. Sie passt überall, wo --gallery möglich ist.</translation>
    </message>
    <message>
        <source>None of the images that %1 lists is there, starting with %2. --data names their folder.</source>
        <translation>Keines der in %1 aufgeführten Bilder ist vorhanden, angefangen bei %2. --data nennt ihren Ordner.</translation>
    </message>
    <message>
        <source>None of the probes can be read</source>
        <translation>Keine der Proben ist lesbar</translation>
    </message>
    <message>
        <source>Measures accuracy on labelled probes, a benchmark or a list of pairs.</source>
        <translation>Misst die Genauigkeit an gelabelten Proben, einem Benchmark oder einer Paarliste.</translation>
    </message>
    <message>
        <source>Runs a protocol under this many seeds, from --seed up, and gives the means.</source>
        <translation>Führt ein Protokoll mit so vielen Seeds aus, ab --seed aufwärts, und gibt die Mittelwerte an.</translation>
    </message>
    <message>
        <source>Verifies a CSV of two paths and a label, or LFW&apos;s pairs.txt.</source>
        <translation>Verifiziert eine CSV-Datei mit zwei Pfaden und einem Label oder die pairs.txt von LFW.</translation>
    </message>
    <message>
        <source>--frame takes at most %1 numbers</source>
        <translation>--frame nimmt höchstens %1 Zahlen an</translation>
    </message>
    <message>
        <source>--hide takes kept, outliers or rejected, not &quot;%1&quot;</source>
        <translation>--hide erwartet kept, outliers oder rejected, nicht „%1“</translation>
    </message>
    <message>
        <source>The iteration that the figure shows, or several for the iterations layout.</source>
        <translation>Die Iteration, die die Abbildung zeigt, oder mehrere für das Layout iterations.</translation>
    </message>
    <message>
        <source>The probe keypoint that the figure picks out, counting from 1.</source>
        <translation>Der Merkmalspunkt der Probe, den die Abbildung hervorhebt, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Pairs that the matches layout leaves out: kept, outliers or rejected.</source>
        <translation>Paare, die das Layout matches weglässt: kept, outliers oder rejected.</translation>
    </message>
    <message>
        <source>The share of the warp layout&apos;s width that shows the probe.</source>
        <translation>Der Anteil der Breite, der im Layout warp die Probe zeigt.</translation>
    </message>
    <message>
        <source>Blends this share of the probe over the gallery face instead.</source>
        <translation>Blendet stattdessen die Probe mit diesem Anteil über das Galeriegesicht.</translation>
    </message>
    <message>
        <source>The image whose neighbours the learning layout shows.</source>
        <translation>Das Bild, dessen Nachbarn das Layout learning zeigt.</translation>
    </message>
    <message>
        <source>Writes the iterations as a .gif, or as numbered .png, .svg or .pdf files.</source>
        <translation>Schreibt die Iterationen als .gif oder als nummerierte .png-, .svg- oder .pdf-Dateien.</translation>
    </message>
    <message>
        <source>Writes one HTML file with figures, settings and checksums.</source>
        <translation>Schreibt eine HTML-Datei mit Abbildungen, Einstellungen und Prüfsummen.</translation>
    </message>
    <message>
        <source>Marks a threshold on the figure: a distance, or a score file&apos;s similarity.</source>
        <translation>Markiert eine Schwelle in der Abbildung: eine Distanz oder die Ähnlichkeit einer Score-Datei.</translation>
    </message>
    <message>
        <source>Marks a rank on the figure&apos;s CMC.</source>
        <translation>Markiert einen Rang auf der CMC der Abbildung.</translation>
    </message>
    <message>
        <source>--zoom takes a factor of at least 1, or FACTOR,X,Y</source>
        <translation>--zoom erwartet einen Faktor von mindestens 1 oder FACTOR,X,Y</translation>
    </message>
    <message>
        <source>Draws the result as .png, .svg or .pdf.</source>
        <translation>Zeichnet das Ergebnis als .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>What the figure shows: %1. The default is the first that applies.</source>
        <translation>Was die Abbildung zeigt: %1. Standard ist das erste passende Layout.</translation>
    </message>
    <message>
        <source>Of the figure, in millimetres. The default is 180; one column is 85.</source>
        <translation>Breite der Abbildung in Millimetern. Standard ist 180; eine Spalte hat 85.</translation>
    </message>
    <message>
        <source>Of the figure, in millimetres. The default fits the figure.</source>
        <translation>Höhe der Abbildung in Millimetern. Standardmäßig passend zur Abbildung.</translation>
    </message>
    <message>
        <source>The resolution of a PNG or a GIF. The default is 300 for a figure.</source>
        <translation>Die Auflösung eines PNG oder GIF. Standard für eine Abbildung ist 300.</translation>
    </message>
    <message>
        <source>Of the figure&apos;s text, in points. The default is 8.</source>
        <translation>Schriftgröße der Abbildung in Punkt. Standard ist 8.</translation>
    </message>
    <message>
        <source>Enlarges pictures and curves round a point, given in fractions from the top left.</source>
        <translation>Vergrößert Bilder und Kurven um einen Punkt, angegeben in Anteilen von oben links.</translation>
    </message>
    <message>
        <source>Leaves the faces in the figure bare.</source>
        <translation>Zeigt die Gesichter in der Abbildung ohne Markierungen.</translation>
    </message>
    <message>
        <source>These results give nothing to draw</source>
        <translation>Aus diesen Ergebnissen lässt sich nichts zeichnen</translation>
    </message>
    <message>
        <source>These results have no &quot;%1&quot; layout. They have: %2</source>
        <translation>Diese Ergebnisse haben kein Layout „%1“. Verfügbar: %2</translation>
    </message>
    <message>
        <source>%1: no match: %2</source>
        <translation>%1: kein Treffer: %2</translation>
    </message>
    <message>
        <source>%1: no match: nobody is within the threshold of %2</source>
        <translation>%1: kein Treffer: niemand liegt innerhalb der Schwelle von %2</translation>
    </message>
    <message>
        <source>%1: matches %2</source>
        <translation>%1: stimmt mit %2 überein</translation>
    </message>
    <message>
        <source>%1: closest to %2 (no threshold is set)</source>
        <translation>%1: am nächsten an %2 (keine Schwelle gesetzt)</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Closest image</source>
        <translation>Ähnlichstes Bild</translation>
    </message>
    <message>
        <source>The gallery holds only the probe&apos;s own photograph</source>
        <translation>Die Galerie enthält nur das Foto der Probe selbst</translation>
    </message>
    <message>
        <source>A figure or a trace is of one probe, and there are %1</source>
        <translation>Eine Abbildung oder ein Verlauf gilt für eine Probe, es sind aber %1</translation>
    </message>
    <message>
        <source>Identifying</source>
        <translation>Identifizieren</translation>
    </message>
    <message>
        <source>Lists this many people for each probe. The default is 10.</source>
        <translation>Listet so viele Personen je Probe auf. Standard ist 10.</translation>
    </message>
    <message>
        <source>Takes only this one of the probes, counting from 1.</source>
        <translation>Nimmt nur diese eine Probe, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>The rank of the person that a figure or a trace shows. The default is 1.</source>
        <translation>Der Rang der Person, die eine Abbildung oder ein Verlauf zeigt. Standard ist 1.</translation>
    </message>
    <message>
        <source>Ranks a gallery&apos;s people for each probe.</source>
        <translation>Ordnet die Personen einer Galerie für jede Probe nach Rang.</translation>
    </message>
    <message>
        <source>A probe is an image, a folder or a CSV list. With --json there is one line a probe.
An enrolled file brings its own settings, and options that contradict them are refused.</source>
        <translation>Eine Probe ist ein Bild, ein Ordner oder eine CSV-Liste. Mit --json gibt es eine Zeile je Probe.
Eine Galeriedatei bringt eigene Einstellungen mit; widersprechende Optionen werden abgelehnt.</translation>
    </message>
    <message>
        <source>Identifies a covered face among the bundled photographs.</source>
        <translation>Identifiziert ein verdecktes Gesicht unter den mitgelieferten Fotos.</translation>
    </message>
    <message>
        <source>&quot;partface evaluate --sample&quot; scores all of the sample&apos;s probes.</source>
        <translation>„partface evaluate --sample“ bewertet alle Proben des Beispiels.</translation>
    </message>
    <message>
        <source>Each output needs a file name of its own</source>
        <translation>Jede Ausgabe braucht einen eigenen Dateinamen</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>A file or folder is missing from the command</source>
        <translation>Im Befehl fehlt eine Datei oder ein Ordner</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; was not expected</source>
        <translation>Unerwartetes Argument „%1“</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 ist erforderlich</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2</source>
        <translation>--%1 lässt sich nicht mit --%2 verwenden</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 erfordert --%2</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not &quot;%1&quot;</source>
        <translation>--set erwartet KEY=VALUE, nicht „%1“</translation>
    </message>
    <message>
        <source>--seed is &quot;%1&quot;, but must be a whole number from 0 to %2</source>
        <translation>--seed ist „%1“, muss aber eine ganze Zahl von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Of %1 probes in common, %2 fixes %3 and breaks %4 (p = %5)</source>
        <translation>Gemeinsame Proben: %1. Mit %2 behoben: %3, neu falsch: %4 (p = %5)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>All seeds&apos; scores together:</source>
        <translation>Die Scores aller Seeds zusammen:</translation>
    </message>
    <message>
        <source>person (the default) scores each person by their closest image; image scores every image.</source>
        <translation>person (Standard) bewertet jede Person nach ihrem ähnlichsten Bild; image bewertet jedes Bild.</translation>
    </message>
    <message>
        <source>The FMRs and FPIRs to report at. The default is 0.1,0.01,0.001.</source>
        <translation>Die FMR- und FPIR-Werte, bei denen berichtet wird. Standard ist 0.1,0.01,0.001.</translation>
    </message>
    <message>
        <source>The size of the bootstrap over people; 0 gives no intervals. The default is 1000.</source>
        <translation>Der Umfang des Bootstraps über Personen; 0 ergibt keine Intervalle. Standard ist 1000.</translation>
    </message>
    <message>
        <source>Writes the scores, as similarities: each is minus the distance.</source>
        <translation>Schreibt die Scores als Ähnlichkeiten, also als negative Distanzen.</translation>
    </message>
    <message>
        <source>Of --scores: csv (bob&apos;s, the default), bob2, bob4, bob5 or pyeer.</source>
        <translation>Format für --scores: csv (von bob, Standard), bob2, bob4, bob5 oder pyeer.</translation>
    </message>
    <message>
        <source>Writes the ROC, the CMC, the open-set curve and the histogram as CSV files.</source>
        <translation>Schreibt ROC, CMC, Open-Set-Kurve und Histogramm als CSV-Dateien.</translation>
    </message>
    <message>
        <source>Shows a score file beside these scores, with a paired test; may be repeated.</source>
        <translation>Zeigt eine Score-Datei neben diesen Scores, mit gepaartem Test; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The score files that are read hold distances: lower is closer.</source>
        <translation>Die gelesenen Score-Dateien enthalten Distanzen: kleiner ist ähnlicher.</translation>
    </message>
    <message>
        <source>They hold similarities, even if they look like distances.</source>
        <translation>Sie enthalten Ähnlichkeiten, auch wenn sie wie Distanzen aussehen.</translation>
    </message>
    <message>
        <source>Add --distances if lower is closer, or --similarities to take them as they are.</source>
        <translation>Ergänzen Sie --distances, wenn kleiner ähnlicher ist, oder --similarities, um sie unverändert zu übernehmen.</translation>
    </message>
    <message>
        <source>The probe %1 is also in the gallery, as %2, and was left out of its own comparison</source>
        <translation>Die Probe %1 ist als %2 auch in der Galerie und wurde nicht mit sich selbst verglichen</translation>
    </message>
    <message>
        <source>Wrote shard %1 to %2</source>
        <translation>Teil %1 wurde nach %2 geschrieben</translation>
    </message>
    <message>
        <source>One of %1. The first is the default.</source>
        <translation>Eines von %1. Das erste ist Standard.</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Eines von %1.</translation>
    </message>
    <message>
        <source>Changes a parameter; may be repeated. &quot;partface parameters&quot; lists them.</source>
        <translation>Ändert einen Parameter; mehrfach möglich. „partface parameters“ listet alle auf.</translation>
    </message>
    <message>
        <source>Decides every random choice. The default is 0.</source>
        <translation>Bestimmt jede Zufallsentscheidung. Standard ist 0.</translation>
    </message>
    <message>
        <source>Uses at most this many threads. Results do not depend on it.</source>
        <translation>Nutzt höchstens so viele Threads. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Prints JSON in place of a table.</source>
        <translation>Gibt JSON statt einer Tabelle aus.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>partface shows why a partial or covered face does or does not match.</source>
        <translation>partface zeigt, warum ein nur teilweise sichtbares oder verdecktes Gesicht übereinstimmt oder nicht.</translation>
    </message>
    <message>
        <source>Usage: partface COMMAND [options]</source>
        <translation>Aufruf: partface BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>&quot;partface COMMAND --help&quot; gives a command&apos;s options. To start, try &quot;partface sample&quot;.
Every command takes --method, --preset, --set KEY=VALUE, --seed, --threads and --json.
The exit status is 0 for a result, 1 for bad input and 2 for bad usage.</source>
        <translation>„partface BEFEHL --help“ zeigt die Optionen eines Befehls. Zum Einstieg: „partface sample“.
Jeder Befehl kennt --method, --preset, --set KEY=VALUE, --seed, --threads und --json.
Der Exit-Status ist 0 bei einem Ergebnis, 1 bei fehlerhafter Eingabe und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>A command is needed: %1</source>
        <translation>Ein Befehl ist erforderlich: %1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. The commands are %2</source>
        <translation>Es gibt keinen Befehl „%1“. Die Befehle sind %2</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;</source>
        <translation>Siehe „%1 --help“</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>There is not enough memory for this input</source>
        <translation>Für diese Eingabe reicht der Arbeitsspeicher nicht</translation>
    </message>
    <message>
        <source>%1 (lower is closer)</source>
        <translation>%1 (kleiner ist ähnlicher)</translation>
    </message>
    <message>
        <source>match, within the threshold of %1</source>
        <translation>Treffer, innerhalb der Schwelle von %1</translation>
    </message>
    <message>
        <source>no match, beyond the threshold of %1</source>
        <translation>kein Treffer, jenseits der Schwelle von %1</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Point pairs</source>
        <translation>Punktpaare</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Probe to gallery</source>
        <translation>Probe zu Galerie</translation>
    </message>
    <message>
        <source>Compares one probe with one gallery image.</source>
        <translation>Vergleicht eine Probe mit einem Galeriebild.</translation>
    </message>
    <message>
        <source>Coordinates are the files&apos; own pixels. A named failure to match is a result, with status 0.</source>
        <translation>Koordinaten sind Pixel der jeweiligen Datei. Ein begründet gescheiterter Vergleich ist ein Ergebnis, mit Status 0.</translation>
    </message>
    <message>
        <source>--%1 does not apply to these shards</source>
        <translation>--%1 gilt nicht für diese Teile</translation>
    </message>
    <message>
        <source>Joins the shards of an evaluation or a sweep into the unsharded result.</source>
        <translation>Fügt die Teile einer Auswertung oder Wertesuche zum Gesamtergebnis zusammen.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Computes the figures and curves of a score file.</source>
        <translation>Berechnet die Kennzahlen und Kurven einer Score-Datei.</translation>
    </message>
    <message>
        <source>It reads bob&apos;s CSV, bob&apos;s 2, 4 and 5 columns, and PyEER&apos;s two files; --scores converts them.
As in bob, every line counts in the EER and ranks are by person, unless --by is given.</source>
        <translation>Liest die CSV von bob, dessen 2, 4 und 5 Spalten sowie die zwei Dateien von PyEER; --scores wandelt sie um.
Wie in bob zählt jede Zeile für die EER, und Ränge gelten je Person, sofern --by fehlt.</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Rank 1</source>
        <translation>Rang 1</translation>
    </message>
    <message>
        <source>EER</source>
        <translation>EER</translation>
    </message>
    <message>
        <source>Measures accuracy against the share of each probe that is covered.</source>
        <translation>Misst die Genauigkeit in Abhängigkeit vom verdeckten Anteil jeder Probe.</translation>
    </message>
    <message>
        <source>The shares to cover. The default is 0,0.1 and so on to 0.7.</source>
        <translation>Die zu verdeckenden Anteile. Standard ist 0,0.1 usw. bis 0.7.</translation>
    </message>
    <message>
        <source>Covers with a flat block, not a textured one.</source>
        <translation>Verdeckt mit einem einfarbigen statt eines texturierten Blocks.</translation>
    </message>
    <message>
        <source>Covers with this picture.</source>
        <translation>Verdeckt mit diesem Bild.</translation>
    </message>
    <message>
        <source>Writes the points as CSV.</source>
        <translation>Schreibt die Punkte als CSV.</translation>
    </message>
    <message>
        <source>Each probe gains one square block at a random place, over any cover that it already has.</source>
        <translation>Jede Probe erhält an zufälliger Stelle einen quadratischen Block, zusätzlich zu vorhandenen Verdeckungen.</translation>
    </message>
    <message>
        <source>Writes every iteration of the alignment as JSON.</source>
        <translation>Schreibt jede Iteration der Ausrichtung als JSON.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Lists a method&apos;s parameters, with their values and ranges.</source>
        <translation>Listet die Parameter eines Verfahrens mit Werten und Bereichen auf.</translation>
    </message>
    <message>
        <source>Prints the manual&apos;s page on every method&apos;s parameters.</source>
        <translation>Gibt die Handbuchseite zu den Parametern aller Verfahren aus.</translation>
    </message>
    <message>
        <source>A benchmark&apos;s split into gallery and probes; see below.</source>
        <translation>Die Aufteilung eines Benchmarks in Galerie und Proben; siehe unten.</translation>
    </message>
    <message>
        <source>The data set&apos;s own folder, as published.</source>
        <translation>Der Ordner des Datensatzes, wie veröffentlicht.</translation>
    </message>
    <message>
        <source>yale-block, orl-masked: the share of each probe that is covered, such as 0.3.</source>
        <translation>yale-block, orl-masked: der verdeckte Anteil jeder Probe, etwa 0.3.</translation>
    </message>
    <message>
        <source>yale-block, orl-masked: flat, textured or photographic.</source>
        <translation>yale-block, orl-masked: flat, textured oder photographic.</translation>
    </message>
    <message>
        <source>The picture of a photographic cover. The default is occluder.jpg beside --data.</source>
        <translation>Das Bild einer fotografischen Verdeckung. Standard ist occluder.jpg neben --data.</translation>
    </message>
    <message>
        <source>lfw-patch: turns the probes by up to this much either way; 180 is any angle.</source>
        <translation>lfw-patch: dreht die Proben um höchstens so viel in jede Richtung; 180 ist jeder Winkel.</translation>
    </message>
    <message>
        <source>lfw-patch: shifts, tilts and scales the gallery, as a face detector leaves it.</source>
        <translation>lfw-patch: verschiebt, neigt und skaliert die Galerie, wie ein Gesichtsdetektor sie liefert.</translation>
    </message>
    <message>
        <source>ar-disguise: both, sunglasses or scarf.</source>
        <translation>ar-disguise: both, sunglasses oder scarf.</translation>
    </message>
    <message>
        <source>Uses only the people who have exactly this many photographs.</source>
        <translation>Verwendet nur Personen mit genau so vielen Fotos.</translation>
    </message>
    <message>
        <source>Enrols at most this many images a person.</source>
        <translation>Registriert höchstens so viele Bilder je Person.</translation>
    </message>
    <message>
        <source>Uses at most this many probes a person.</source>
        <translation>Verwendet höchstens so viele Proben je Person.</translation>
    </message>
    <message>
        <source>Uses at most this many people.</source>
        <translation>Verwendet höchstens so viele Personen.</translation>
    </message>
    <message>
        <source>Leaves this share of the people out of the gallery, for open-set figures.</source>
        <translation>Lässt diesen Anteil der Personen aus der Galerie weg, für Open-Set-Kennzahlen.</translation>
    </message>
    <message>
        <source>Protocols:</source>
        <translation>Protokolle:</translation>
    </message>
    <message>
        <source>The protocol %1 does not take --%2</source>
        <translation>Das Protokoll %1 kennt --%2 nicht</translation>
    </message>
    <message>
        <source>Running %1 on %2 (%3), seed %4</source>
        <translation>%1 läuft auf %2 (%3), Seed %4</translation>
    </message>
    <message>
        <source>Each row has its own settings, so --preset and --set do not apply</source>
        <translation>Jede Zeile hat eigene Einstellungen, daher gelten --preset und --set nicht</translation>
    </message>
    <message>
        <source>No data set was found. Give --lfw, --ar, --yaleb or --orl, or a --data folder that holds folders of those names.</source>
        <translation>Kein Datensatz gefunden. Geben Sie --lfw, --ar, --yaleb oder --orl an oder mit --data einen Ordner, der Ordner dieser Namen enthält.</translation>
    </message>
    <message>
        <source>In percent: our mean ± the seeds&apos; standard deviation, with the paper&apos;s figure in brackets.</source>
        <translation>In Prozent: unser Mittelwert ± Standardabweichung über die Seeds, in Klammern der Wert der Publikation.</translation>
    </message>
    <message>
        <source>Not measured, for want of its data: %1</source>
        <translation>Mangels Daten nicht gemessen: %1</translation>
    </message>
    <message>
        <source>Runs the papers&apos; tables and prints our figures beside theirs.</source>
        <translation>Berechnet die Tabellen der Publikationen und stellt unsere Werte daneben.</translation>
    </message>
    <message>
        <source>A folder that holds any of the folders lfw, ar, yaleb and orl.</source>
        <translation>Ein Ordner, der einen oder mehrere der Ordner lfw, ar, yaleb und orl enthält.</translation>
    </message>
    <message>
        <source>Labeled Faces in the Wild, for Weng&apos;s Table 1.</source>
        <translation>Labeled Faces in the Wild, für Wengs Tabelle 1.</translation>
    </message>
    <message>
        <source>The cropped AR database, for Table 2.</source>
        <translation>Die zugeschnittene AR-Datenbank, für Tabelle 2.</translation>
    </message>
    <message>
        <source>Cropped Extended Yale B, for Table 3.</source>
        <translation>Extended Yale B, zugeschnitten, für Tabelle 3.</translation>
    </message>
    <message>
        <source>The ORL database, for Gupta&apos;s result.</source>
        <translation>Die ORL-Datenbank, für Guptas Ergebnis.</translation>
    </message>
    <message>
        <source>The picture that covers the Yale faces. The default is occluder.jpg beside them.</source>
        <translation>Das Bild, das die Yale-Gesichter verdeckt. Standard ist occluder.jpg daneben.</translation>
    </message>
    <message>
        <source>Gets the CMC and ROC figures, and each finished run.</source>
        <translation>Nimmt die CMC- und ROC-Abbildungen und jeden fertigen Lauf auf.</translation>
    </message>
    <message>
        <source>The number of seeds. The default is 5.</source>
        <translation>Die Anzahl der Seeds. Standard ist 5.</translation>
    </message>
    <message>
        <source>After an interruption, the same command goes on where it stopped.
--method keeps only that method&apos;s rows, and may be repeated.</source>
        <translation>Nach einer Unterbrechung macht derselbe Befehl dort weiter, wo er aufgehört hat.
--method behält nur die Zeilen dieses Verfahrens und ist mehrfach möglich.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Writes a protocol&apos;s gallery and probes as plain folders.</source>
        <translation>Schreibt Galerie und Proben eines Protokolls als gewöhnliche Ordner.</translation>
    </message>
    <message>
        <source>Gets the folders gallery and probes, each with one subfolder a person.</source>
        <translation>Nimmt die Ordner gallery und probes auf, jeweils mit einem Unterordner je Person.</translation>
    </message>
    <message>
        <source>Uses the bundled gallery and probes.</source>
        <translation>Verwendet die mitgelieferte Galerie samt Proben.</translation>
    </message>
    <message>
        <source>at distance %1</source>
        <translation>bei Distanz %1</translation>
    </message>
    <message>
        <source>at similarity %1</source>
        <translation>bei Ähnlichkeit %1</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Rank %1, by person</source>
        <translation>Rang %1, je Person</translation>
    </message>
    <message>
        <source>Rank %1, by image</source>
        <translation>Rang %1, je Bild</translation>
    </message>
    <message>
        <source>EER (as bob.measure)</source>
        <translation>EER (wie bob.measure)</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>FNMR at FMR %1%</source>
        <translation>FNMR bei FMR %1 %</translation>
    </message>
    <message>
        <source>FMR %1 %2</source>
        <translation>FMR %1 %2</translation>
    </message>
    <message>
        <source>needs %1 non-mated scores</source>
        <translation>braucht %1 Impostor-Scores</translation>
    </message>
    <message>
        <source>FNIR at FPIR %1%</source>
        <translation>FNIR bei FPIR %1 %</translation>
    </message>
    <message>
        <source>FPIR %1 %2</source>
        <translation>FPIR %1 %2</translation>
    </message>
    <message>
        <source>needs %1 unenrolled probes</source>
        <translation>braucht %1 nicht registrierte Proben</translation>
    </message>
    <message>
        <source>Comparisons: %1 mated, %2 non-mated; %3 failed</source>
        <translation>Vergleiche: %1 Genuine, %2 Impostor; %3 gescheitert</translation>
    </message>
    <message>
        <source>Probes: %1 enrolled, %2 not enrolled; %3 failed against everyone</source>
        <translation>Proben: %1 registriert, %2 nicht registriert; %3 bei allen gescheitert</translation>
    </message>
    <message>
        <source>EER and AUC need both mated and non-mated comparisons</source>
        <translation>EER und AUC brauchen sowohl Genuine- als auch Impostor-Vergleiche</translation>
    </message>
    <message>
        <source>Rank 10</source>
        <translation>Rang 10</translation>
    </message>
    <message>
        <source>Rank 20</source>
        <translation>Rang 20</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>Die Anzahl der Schritte</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>On the people held out of the sweep (%1):</source>
        <translation>An den von der Suche ausgenommenen Personen (%1):</translation>
    </message>
    <message>
        <source>Unchanged settings</source>
        <translation>Unveränderte Einstellungen</translation>
    </message>
    <message>
        <source>What chooses a sweep&apos;s best point: rank1 (the default) or eer.</source>
        <translation>Was den besten Punkt einer Wertesuche bestimmt: rank1 (Standard) oder eer.</translation>
    </message>
    <message>
        <source>Writes a sweep&apos;s points as CSV.</source>
        <translation>Schreibt die Punkte einer Wertesuche als CSV.</translation>
    </message>
    <message>
        <source>Tries values of one or two parameters, and checks the best on other people.</source>
        <translation>Probiert Werte für ein oder zwei Parameter aus und prüft den besten an anderen Personen.</translation>
    </message>
    <message>
        <source>A parameter to sweep: KEY for its whole range, KEY=A,B,C or KEY=FROM:TO:STEPS. Give it twice for a grid.</source>
        <translation>Ein zu variierender Parameter: KEY für den ganzen Bereich, KEY=A,B,C oder KEY=FROM:TO:STEPS. Zweimal angegeben ergibt ein Gitter.</translation>
    </message>
    <message>
        <source>A third of the probes&apos; people take no part in the choice, and score the best point afterwards.</source>
        <translation>Ein Drittel der Personen unter den Proben bleibt bei der Wahl außen vor; an ihnen wird der beste Punkt danach geprüft.</translation>
    </message>
    <message>
        <source>--model cannot be used with an enrolled file, which has its own</source>
        <translation>--model lässt sich nicht mit einer Galeriedatei verwenden, die ihr eigenes Modell hat</translation>
    </message>
    <message>
        <source>%1 was enrolled with the seed %2; --seed changes only what is done with it now</source>
        <translation>%1 wurde mit dem Seed %2 registriert; --seed ändert nur, was jetzt damit geschieht</translation>
    </message>
    <message>
        <source>%1 needs files that are missing (%2 in all), such as %3. Open it in the workbench to relocate them.</source>
        <translation>%1 braucht Dateien, die fehlen (insgesamt %2), etwa %3. Öffnen Sie das Projekt in der Arbeitsumgebung, um sie neu zuzuordnen.</translation>
    </message>
    <message>
        <source>Uses a model saved by &quot;enroll --save-model&quot; in place of learning one.</source>
        <translation>Verwendet ein mit „enroll --save-model“ gespeichertes Modell, statt eines zu lernen.</translation>
    </message>
    <message>
        <source>The largest distance taken as a match, in place of the method&apos;s own.</source>
        <translation>Die größte Distanz, die als Treffer gilt, anstelle der des Verfahrens.</translation>
    </message>
    <message>
        <source>A folder with one subfolder a person, a folder of names such as Ann_Lee_0001.jpg, a CSV of path and person, or an enrolled file.</source>
        <translation>Ein Ordner mit einem Unterordner je Person, ein Ordner mit Namen wie Ann_Lee_0001.jpg, eine CSV-Datei mit path und person oder eine Galeriedatei.</translation>
    </message>
    <message>
        <source>Takes the gallery, probes, settings and model from a project of the workbench.</source>
        <translation>Übernimmt Galerie, Proben, Einstellungen und Modell aus einem Projekt der Arbeitsumgebung.</translation>
    </message>
    <message>
        <source>The probes, labelled as a gallery is; may be repeated.</source>
        <translation>Die Proben, gelabelt wie eine Galerie; mehrfach möglich.</translation>
    </message>
    <message>
        <source>%1 holds a model of %2 that does not fit the method or the settings asked for</source>
        <translation>%1 enthält ein Modell für %2, das nicht zum gewünschten Verfahren oder zu den Einstellungen passt</translation>
    </message>
    <message>
        <source>%1 was learned under other settings</source>
        <translation>%1 wurde mit anderen Einstellungen gelernt</translation>
    </message>
    <message>
        <source>the method %1, not %2</source>
        <translation>das Verfahren %1 statt %2</translation>
    </message>
    <message>
        <source>%1 = %2, not %3</source>
        <translation>%1 = %2 statt %3</translation>
    </message>
    <message>
        <source>%1 was enrolled with other settings: %2. Leave them out to use the file&apos;s own, or enrol the gallery again.</source>
        <translation>%1 wurde mit anderen Einstellungen registriert: %2. Lassen Sie sie weg, um die der Datei zu verwenden, oder registrieren Sie die Galerie neu.</translation>
    </message>
    <message>
        <source>There are no probes</source>
        <translation>Es gibt keine Proben</translation>
    </message>
    <message>
        <source>None of the probes&apos; people, such as &quot;%1&quot;, is in the gallery, which has people such as &quot;%2&quot;. Label the probes as the gallery is, with one subfolder a person.</source>
        <translation>Keine Person der Proben, etwa „%1“, ist in der Galerie, die Personen wie „%2“ enthält. Labeln Sie die Proben wie die Galerie, mit einem Unterordner je Person.</translation>
    </message>
    <message>
        <source>Does part I of N, counting from 1, and writes it to --output for &quot;partface merge&quot;.</source>
        <translation>Berechnet Teil I von N, ab 1 gezählt, und schreibt ihn für „partface merge“ nach --output.</translation>
    </message>
    <message>
        <source>The shard file to write.</source>
        <translation>Die zu schreibende Teildatei.</translation>
    </message>
    <message>
        <source>--shard is &quot;%1&quot;, but must be I/N with I from 1 to N, such as 2/8</source>
        <translation>--shard ist „%1“, muss aber I/N mit I von 1 bis N sein, etwa 2/8</translation>
    </message>
    <message>
        <source>Shows why a partial or covered face does or does not match.</source>
        <translation>Zeigt, warum ein nur teilweise sichtbares oder verdecktes Gesicht übereinstimmt oder nicht.</translation>
    </message>
    <message>
        <source>A project, a gallery or probes. The default is the sample.</source>
        <translation>Ein Projekt, eine Galerie oder Proben. Standard ist das Beispiel.</translation>
    </message>
    <message>
        <source>Cannot read %1: line %2 is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8</source>
        <translation>%1 kann nicht gelesen werden: Zeile %2 ist kein UTF-8-Text. Speichern Sie die Datei in der Tabellenkalkulation als CSV UTF-8</translation>
    </message>
    <message>
        <source>Cannot read %1: the quotation mark on line %2 is never closed</source>
        <translation>%1 kann nicht gelesen werden: Das Anführungszeichen in Zeile %2 wird nie geschlossen</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it holds %1, and the limit is %2</source>
        <translation>die Datei umfasst %1, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>Cannot write %1: it is one of the inputs</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei gehört zu den Eingaben</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but must be %3</source>
        <translation>%1 ist „%2“, muss aber %3 sein</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>An image&apos;s &quot;%1&quot; is %2, and must be from %3 to %4</source>
        <translation>„%1“ eines Bildes ist %2, muss aber zwischen %3 und %4 liegen</translation>
    </message>
    <message>
        <source>An image&apos;s &quot;%1&quot; is missing or has the wrong form</source>
        <translation>„%1“ eines Bildes fehlt oder hat die falsche Form</translation>
    </message>
    <message>
        <source>%1 is a link to a folder that is already listed</source>
        <translation>%1 verweist auf einen bereits aufgeführten Ordner</translation>
    </message>
    <message>
        <source>Cannot read %1: permission is denied</source>
        <translation>%1 kann nicht gelesen werden: keine Berechtigung</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds more than %L2 files</source>
        <translation>%1 kann nicht gelesen werden: Der Ordner enthält mehr als %L2 Dateien</translation>
    </message>
    <message>
        <source>%1 is not an image</source>
        <translation>%1 ist kein Bild</translation>
    </message>
    <message>
        <source>%1 is already listed</source>
        <translation>%1 ist bereits aufgeführt</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such file or folder</source>
        <translation>%1 kann nicht gelesen werden: Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>There are no images in %1</source>
        <translation>%1 enthält keine Bilder</translation>
    </message>
    <message>
        <source>Nothing says who is in %1 or the other images. Give each person a folder, name the files like Ann_Lee_0001.jpg, or list path and person in a CSV file</source>
        <translation>Es ist nicht erkennbar, wer auf %1 und den anderen Bildern ist. Legen Sie je Person einen Ordner an, benennen Sie die Dateien wie Ann_Lee_0001.jpg oder führen Sie path und person in einer CSV-Datei auf</translation>
    </message>
    <message>
        <source>Nothing says who is in %1</source>
        <translation>Es ist nicht erkennbar, wer auf %1 ist</translation>
    </message>
    <message>
        <source>block over %1%</source>
        <translation>Block über %1 %</translation>
    </message>
    <message>
        <source>sunglasses</source>
        <translation>Sonnenbrille</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>painted cover</source>
        <translation>gemalte Verdeckung</translation>
    </message>
    <message>
        <source>crop</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>crop turned %1°</source>
        <translation>Ausschnitt, um %1° gedreht</translation>
    </message>
    <message>
        <source>Cannot read %1, line %2: %3</source>
        <translation>%1 kann nicht gelesen werden, Zeile %2: %3</translation>
    </message>
    <message>
        <source>with more than two columns, a header must name &quot;path&quot; and &quot;person&quot;</source>
        <translation>bei mehr als zwei Spalten muss eine Kopfzeile „path“ und „person“ nennen</translation>
    </message>
    <message>
        <source>there are more columns than above. Put a name that holds a comma in quotation marks</source>
        <translation>es gibt mehr Spalten als darüber. Setzen Sie einen Namen mit Komma in Anführungszeichen</translation>
    </message>
    <message>
        <source>the path is missing</source>
        <translation>der Pfad fehlt</translation>
    </message>
    <message>
        <source>a list may hold %L1 images at most</source>
        <translation>eine Liste darf höchstens %L1 Bilder enthalten</translation>
    </message>
    <message>
        <source>Covering the probes</source>
        <translation>Proben werden verdeckt</translation>
    </message>
    <message>
        <source>Matching pairs</source>
        <translation>Paare werden verglichen</translation>
    </message>
    <message>
        <source>%1, our defaults</source>
        <translation>%1, unsere Standardwerte</translation>
    </message>
    <message>
        <source>Weng, Table 1: arbitrary patches of LFW</source>
        <translation>Weng, Tabelle 1: beliebige Ausschnitte aus LFW</translation>
    </message>
    <message>
        <source>Weng, Table 2: rank 1 under disguise on AR</source>
        <translation>Weng, Tabelle 2: Rang 1 bei Verkleidung auf AR</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <translation>Sonnenbrille</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Schal</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Weng, Table 3: rank 1 under a random block on Extended Yale B</source>
        <translation>Weng, Tabelle 3: Rang 1 bei zufälligem Block auf Extended Yale B</translation>
    </message>
    <message>
        <source>The paper&apos;s SRC figures equal ones published on an easier split, so a rerun need not agree.</source>
        <translation>Die SRC-Werte der Publikation gleichen solchen, die für eine leichtere Aufteilung veröffentlicht wurden; eine Wiederholung kann daher abweichen.</translation>
    </message>
    <message>
        <source>%1% covered</source>
        <translation>%1 % verdeckt</translation>
    </message>
    <message>
        <source>Gupta: landmark graphs on ORL</source>
        <translation>Gupta: Landmarkengraphen auf ORL</translation>
    </message>
    <message>
        <source>Accuracy is the best 100 - (FMR + FNMR) / 2, which is very likely what the paper reports. The split is ours.</source>
        <translation>Die Genauigkeit ist der beste Wert von 100 - (FMR + FNMR) / 2, den sehr wahrscheinlich auch die Publikation angibt. Die Aufteilung stammt von uns.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Rank 1, masked</source>
        <translation>Rang 1, mit Maske</translation>
    </message>
    <message>
        <source>Landmark graphs</source>
        <translation>Landmarkengraphen</translation>
    </message>
    <message>
        <source>A table needs at least two people, with probes and gallery images</source>
        <translation>Eine Tabelle braucht mindestens zwei Personen mit Proben und Galeriebildern</translation>
    </message>
    <message>
        <source>%1 has no person&apos;s folder with exactly %2 photographs</source>
        <translation>%1 enthält keinen Personenordner mit genau %2 Fotos</translation>
    </message>
    <message>
        <source>%1 has no person&apos;s folder with %2 photographs or more</source>
        <translation>%1 enthält keinen Personenordner mit mindestens %2 Fotos</translation>
    </message>
    <message>
        <source>There is no picture at %1 to cover the faces with. Name one with --occluder, or use --cover textured.</source>
        <translation>Unter %1 liegt kein Bild zum Verdecken der Gesichter. Geben Sie eines mit --occluder an oder verwenden Sie --cover textured.</translation>
    </message>
    <message>
        <source>%1 has no images named as the AR database&apos;s are, from m-001-01 to w-050-26</source>
        <translation>%1 enthält keine Bilder, die wie in der AR-Datenbank benannt sind, von m-001-01 bis w-050-26</translation>
    </message>
    <message>
        <source>LFW: nine photographs a person enrolled; a turned and scaled patch of the tenth</source>
        <translation>LFW: neun Fotos je Person registriert; ein gedrehter und skalierter Ausschnitt des zehnten</translation>
    </message>
    <message>
        <source>Extended Yale B: 32 enrolled; the rest with a picture over 0 to 50% of the face</source>
        <translation>Extended Yale B: 32 registriert; die übrigen mit einem Bild über 0 bis 50 % des Gesichts</translation>
    </message>
    <message>
        <source>AR: 14 uncovered shots enrolled; 6 with sunglasses and 6 with a scarf</source>
        <translation>AR: 14 unverdeckte Aufnahmen registriert; 6 mit Sonnenbrille und 6 mit Schal</translation>
    </message>
    <message>
        <source>ORL: five photographs enrolled; the other five</source>
        <translation>ORL: fünf Fotos registriert; die anderen fünf</translation>
    </message>
    <message>
        <source>ORL, with the lower 40% of each probe covered</source>
        <translation>ORL, die unteren 40 % jeder Probe verdeckt</translation>
    </message>
    <message>
        <source>There is no protocol &quot;%1&quot;. The protocols are %2</source>
        <translation>Es gibt kein Protokoll „%1“. Die Protokolle sind %2</translation>
    </message>
    <message>
        <source>%1 already holds other files. Choose an empty folder.</source>
        <translation>%1 enthält bereits andere Dateien. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>Writing images</source>
        <translation>Bilder werden geschrieben</translation>
    </message>
    <message>
        <source>A sweep takes one parameter, or two different ones</source>
        <translation>Eine Wertesuche braucht einen Parameter oder zwei verschiedene</translation>
    </message>
    <message>
        <source>A sweep takes from 1 to %1 points, not %2</source>
        <translation>Eine Wertesuche umfasst 1 bis %1 Punkte, nicht %2</translation>
    </message>
    <message>
        <source>A sweep needs labelled probes of at least two people who are in the gallery</source>
        <translation>Eine Wertesuche braucht gelabelte Proben von mindestens zwei Personen aus der Galerie</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;. Its parameters are %3</source>
        <translation>%1 hat keinen Parameter „%2“. Die Parameter sind %3</translation>
    </message>
    <message>
        <source>No probe is labelled with a person who has another photograph in the gallery</source>
        <translation>Keine Probe ist mit einer Person gelabelt, von der die Galerie ein anderes Foto enthält</translation>
    </message>
    <message>
        <source>The gallery needs at least two people</source>
        <translation>Die Galerie braucht mindestens zwei Personen</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Wertesuche läuft</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Deskriptor</translation>
    </message>
    <message>
        <source>How the texture round a keypoint is summarised. SURF is under US patent 8,165,401.</source>
        <translation>Wie die Textur um einen Merkmalspunkt beschrieben wird. SURF fällt unter das US-Patent 8,165,401.</translation>
    </message>
    <message>
        <source>RootSIFT</source>
        <translation>RootSIFT</translation>
    </message>
    <message>
        <source>SIFT</source>
        <translation>SIFT</translation>
    </message>
    <message>
        <source>SURF</source>
        <translation>SURF</translation>
    </message>
    <message>
        <source>SIFT and SURF</source>
        <translation>SIFT und SURF</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Describes every keypoint as if the face were level. This tells people apart better, but fails on a face turned by more than about 20 degrees.</source>
        <translation>Beschreibt jeden Merkmalspunkt, als stünde das Gesicht gerade. Das unterscheidet Personen besser, versagt aber bei mehr als etwa 20 Grad Drehung.</translation>
    </message>
    <message>
        <source>Least contrast</source>
        <translation>Mindestkontrast</translation>
    </message>
    <message>
        <source>Fainter keypoints are dropped. A lower value gives more keypoints.</source>
        <translation>Schwächere Merkmalspunkte entfallen. Ein kleinerer Wert ergibt mehr Merkmalspunkte.</translation>
    </message>
    <message>
        <source>Most keypoints</source>
        <translation>Max. Punkte</translation>
    </message>
    <message>
        <source>Only this many of the strongest are kept.</source>
        <translation>Nur so viele der stärksten werden behalten.</translation>
    </message>
    <message>
        <source>Edge tolerance</source>
        <translation>Kantentoleranz</translation>
    </message>
    <message>
        <source>A higher value keeps more keypoints that lie along an edge.</source>
        <translation>Ein größerer Wert behält mehr Merkmalspunkte, die auf einer Kante liegen.</translation>
    </message>
    <message>
        <source>Finest scale</source>
        <translation>Feinste Skala</translation>
    </message>
    <message>
        <source>The blur at which the search starts. A lower value finds more and smaller keypoints.</source>
        <translation>Die Glättung, bei der die Suche beginnt. Ein kleinerer Wert findet mehr und kleinere Merkmalspunkte.</translation>
    </message>
    <message>
        <source>The stored keypoints of an image are damaged</source>
        <translation>Die gespeicherten Merkmalspunkte eines Bildes sind beschädigt</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is HEIC, AVIF or video, which cannot be read. Save it as JPEG or PNG</source>
        <translation>HEIC, AVIF und Video sind nicht lesbar. Speichern Sie das Bild als JPEG oder PNG</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, PGM, BMP, TIFF, WebP or GIF image</source>
        <translation>es ist kein JPEG-, PNG-, PGM-, BMP-, TIFF-, WebP- oder GIF-Bild</translation>
    </message>
    <message>
        <source>it has %1 by %2 pixels, and the limit is %3 megapixels</source>
        <translation>das Bild hat %1 × %2 Pixel, die Grenze liegt bei %3 Megapixeln</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>das Bild ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>How many groups each image&apos;s descriptors are gathered into.</source>
        <translation>Zu wie vielen Gruppen die Deskriptoren jedes Bildes zusammengefasst werden.</translation>
    </message>
    <message>
        <source>Work of moving</source>
        <translation>Transportaufwand</translation>
    </message>
    <message>
        <source>The least mean distance over which one image&apos;s clusters can be moved onto the other&apos;s.</source>
        <translation>Die kleinste mittlere Distanz, über die sich die Cluster des einen Bildes auf die des anderen verschieben lassen.</translation>
    </message>
    <message>
        <source>Earth mover&apos;s distance</source>
        <translation>Earth Mover’s Distance</translation>
    </message>
    <message>
        <source>Compares how the two images&apos; descriptors are distributed.</source>
        <translation>Vergleicht die Verteilung der Deskriptoren beider Bilder.</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clustering</translation>
    </message>
    <message>
        <source>Pixels a side</source>
        <translation>Pixel je Seite</translation>
    </message>
    <message>
        <source>Every image is reduced to a square this wide, and compared pixel by pixel.</source>
        <translation>Jedes Bild wird auf ein Quadrat dieser Breite verkleinert und Pixel für Pixel verglichen.</translation>
    </message>
    <message>
        <source>More come closer to the mixture that uses the fewest gallery images.</source>
        <translation>Mehr Iterationen kommen der Mischung näher, die die wenigsten Galeriebilder nutzt.</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>The higher it is, the more evenly the probe is shared among the gallery images.</source>
        <translation>Je größer, desto gleichmäßiger verteilt sich die Probe auf die Galeriebilder.</translation>
    </message>
    <message>
        <source>Left unexplained</source>
        <translation>Unerklärter Rest</translation>
    </message>
    <message>
        <source>How much of the probe this person&apos;s images fail to rebuild.</source>
        <translation>Wie viel der Probe sich aus den Bildern dieser Person nicht rekonstruieren lässt.</translation>
    </message>
    <message>
        <source>Lesser part</source>
        <translation>Minderanteil</translation>
    </message>
    <message>
        <source>How much less this image gives to the mixture than the person&apos;s leading one.</source>
        <translation>Um wie viel weniger dieses Bild zur Mischung beiträgt als das stärkste der Person.</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Sparse representation</source>
        <translation>Sparse Representation</translation>
    </message>
    <message>
        <source>Rebuilds a whole, aligned face from a few gallery images and a cover.</source>
        <translation>Rekonstruiert ein ganzes, ausgerichtetes Gesicht aus wenigen Galeriebildern und einer Verdeckung.</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Collaborative representation</source>
        <translation>Collaborative Representation</translation>
    </message>
    <message>
        <source>Rebuilds a whole, aligned face from all the gallery images at once.</source>
        <translation>Rekonstruiert ein ganzes, ausgerichtetes Gesicht aus allen Galeriebildern zugleich.</translation>
    </message>
    <message>
        <source>Scarcity of matches</source>
        <translation>Mangel an Zuordnungen</translation>
    </message>
    <message>
        <source>1 divided by the number of keypoints that pass the ratio test.</source>
        <translation>1 geteilt durch die Zahl der Merkmalspunkte, die den Verhältnistest bestehen.</translation>
    </message>
    <message>
        <source>Loneliest keypoint</source>
        <translation>Entlegenster Punkt</translation>
    </message>
    <message>
        <source>The farthest that a descriptor of either image lies from all of the other&apos;s.</source>
        <translation>Der größte Abstand eines Deskriptors des einen Bildes zu allen des anderen.</translation>
    </message>
    <message>
        <source>Lowe&apos;s matching</source>
        <translation>Zuordnung nach Lowe</translation>
    </message>
    <message>
        <source>Counts the keypoints that pass the ratio test, wherever they lie.</source>
        <translation>Zählt die Merkmalspunkte, die den Verhältnistest bestehen, gleich wo sie liegen.</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Hausdorff distance</source>
        <translation>Hausdorff-Distanz</translation>
    </message>
    <message>
        <source>Scores by the one keypoint that is least like any in the other image.</source>
        <translation>Bewertet nach dem einen Merkmalspunkt, der denen des anderen Bildes am wenigsten ähnelt.</translation>
    </message>
    <message>
        <source>The cells of a gallery image are damaged</source>
        <translation>Die Zellen eines Galeriebildes sind beschädigt</translation>
    </message>
    <message>
        <source>MLERPM dense</source>
        <translation>MLERPM dicht</translation>
    </message>
    <message>
        <source>Finds where the probe lies on a face, aligns it with MLERPM, and compares the overlap cell by cell under metrics learned from the gallery.</source>
        <translation>Findet die Lage der Probe im Gesicht, richtet sie mit MLERPM aus und vergleicht die Überlappung Zelle für Zelle mit Metriken, die aus der Galerie gelernt wurden.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>Annealing</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Unlikeness to the person</source>
        <translation>Unähnlichkeit zur Person</translation>
    </message>
    <message>
        <source>How the overlap compares with the mean of all this person&apos;s images. 1 is no better than chance.</source>
        <translation>Die Überlappung im Vergleich zum Mittel aller Bilder dieser Person. 1 ist nicht besser als Zufall.</translation>
    </message>
    <message>
        <source>Unlikeness to this image</source>
        <translation>Unähnlichkeit zum Bild</translation>
    </message>
    <message>
        <source>How the overlap compares with this one image. 1 is no better than chance.</source>
        <translation>Die Überlappung im Vergleich zu diesem einen Bild. 1 ist nicht besser als Zufall.</translation>
    </message>
    <message>
        <source>Strength of the rivals</source>
        <translation>Stärke der Rivalen</translation>
    </message>
    <message>
        <source>How well the runners-up match this probe. It is the same for every candidate.</source>
        <translation>Wie gut die Nächstplatzierten zu dieser Probe passen. Der Wert ist für alle Kandidaten gleich.</translation>
    </message>
    <message>
        <source>Measuring the gallery</source>
        <translation>Galerie wird vermessen</translation>
    </message>
    <message>
        <source>Learning the cells&apos; metrics</source>
        <translation>Metriken der Zellen werden gelernt</translation>
    </message>
    <message>
        <source>Every cell uses the generic metric; nothing was learned from the gallery&apos;s labels.</source>
        <translation>Jede Zelle nutzt die generische Metrik; aus den Labels der Galerie wurde nichts gelernt.</translation>
    </message>
    <message>
        <source>A metric for each of %1 cells was learned from %2 images of %3 people.</source>
        <translation>Für jede der %1 Zellen wurde eine Metrik aus %2 Bildern von %3 Personen gelernt.</translation>
    </message>
    <message>
        <source>The learned cell metrics are damaged</source>
        <translation>Die gelernten Zellmetriken sind beschädigt</translation>
    </message>
    <message>
        <source>Aligning the gallery</source>
        <translation>Galerie wird ausgerichtet</translation>
    </message>
    <message>
        <source>Learning the cells</source>
        <translation>Zellen werden gelernt</translation>
    </message>
    <message>
        <source>A generic model needs %1 people or more, with two images each</source>
        <translation>Ein generisches Modell braucht mindestens %1 Personen mit je zwei Bildern</translation>
    </message>
    <message>
        <source>Learn from the gallery</source>
        <translation>Aus der Galerie lernen</translation>
    </message>
    <message>
        <source>Learns for each cell of the face what tells this gallery&apos;s people apart. Otherwise every cell uses the generic metric.</source>
        <translation>Lernt für jede Zelle des Gesichts, was die Personen dieser Galerie unterscheidet. Sonst nutzt jede Zelle die generische Metrik.</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>Added to the variation within a person. More of it trusts the gallery&apos;s fine detail less.</source>
        <translation>Wird zur Streuung innerhalb einer Person addiert. Je mehr, desto weniger zählen feine Details der Galerie.</translation>
    </message>
    <message>
        <source>Weight of generic faces</source>
        <translation>Generisches Gewicht</translation>
    </message>
    <message>
        <source>The generic model counts as this many people beside the gallery&apos;s own.</source>
        <translation>Das generische Modell zählt neben den Personen der Galerie wie so viele weitere.</translation>
    </message>
    <message>
        <source>Largest turn</source>
        <translation>Max. Drehung</translation>
    </message>
    <message>
        <source>The search turns the probe by up to this many degrees either way.</source>
        <translation>Die Suche dreht die Probe um höchstens so viele Grad in jede Richtung.</translation>
    </message>
    <message>
        <source>Poses tried</source>
        <translation>Geprüfte Lagen</translation>
    </message>
    <message>
        <source>When several poses fit the mean face about as well, up to this many are compared with the gallery, and the one with the most evidence is kept.</source>
        <translation>Passen mehrere Lagen etwa gleich gut zum mittleren Gesicht, werden höchstens so viele mit der Galerie verglichen; die mit der stärksten Evidenz bleibt.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>A cell guides the alignment if its distance to the leading people is below this share of its distance to the average person.</source>
        <translation>Eine Zelle lenkt die Ausrichtung, wenn ihre Distanz zu den führenden Personen unter diesem Anteil ihrer Distanz zur Durchschnittsperson liegt.</translation>
    </message>
    <message>
        <source>Refine with MLERPM</source>
        <translation>Mit MLERPM verfeinern</translation>
    </message>
    <message>
        <source>Bends the pose so that the matching cells meet, before the final comparison.</source>
        <translation>Verformt die Lage vor dem letzten Vergleich so, dass passende Zellen aufeinandertreffen.</translation>
    </message>
    <message>
        <source>Emphasis on strong cells</source>
        <translation>Betonung starker Zellen</translation>
    </message>
    <message>
        <source>Each cell&apos;s likeness is raised to this power. The higher it is, the less a covered cell costs.</source>
        <translation>Die Ähnlichkeit jeder Zelle wird mit diesem Wert potenziert. Je größer, desto weniger kostet eine verdeckte Zelle.</translation>
    </message>
    <message>
        <source>Share of the person&apos;s mean</source>
        <translation>Anteil Personenmittel</translation>
    </message>
    <message>
        <source>How much of the evidence comes from the mean of all a person&apos;s images. The rest comes from the one image.</source>
        <translation>Wie viel der Evidenz aus dem Mittel aller Bilder einer Person stammt. Der Rest stammt aus dem einzelnen Bild.</translation>
    </message>
    <message>
        <source>Let cells shift</source>
        <translation>Zellen verschiebbar</translation>
    </message>
    <message>
        <source>Each cell takes the best of nine places, four pixels apart.</source>
        <translation>Jede Zelle nimmt die beste von neun Positionen im Abstand von vier Pixeln.</translation>
    </message>
    <message>
        <source>Measure against rivals</source>
        <translation>An Rivalen messen</translation>
    </message>
    <message>
        <source>Counts evidence by how far it stands above the runners-up, so that one threshold serves every probe.</source>
        <translation>Wertet Evidenz nach ihrem Vorsprung vor den Nächstplatzierten, sodass eine Schwelle für alle Proben taugt.</translation>
    </message>
    <message>
        <source>The stored keypoints of an image were made with other settings</source>
        <translation>Die gespeicherten Merkmalspunkte eines Bildes wurden mit anderen Einstellungen berechnet</translation>
    </message>
    <message>
        <source>A keypoint is matched when its nearest neighbour is closer than this times the second nearest. A higher value lets more through. 0.707 is 0.5 on squared distances.</source>
        <translation>Ein Merkmalspunkt wird zugeordnet, wenn sein nächster Nachbar näher liegt als dieser Wert mal der zweitnächste. Ein größerer Wert lässt mehr durch. 0,707 entspricht 0,5 bei quadrierten Distanzen.</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Merkmalspunkte</translation>
    </message>
    <message>
        <source>The stored landmarks of an image are damaged</source>
        <translation>Die gespeicherten Landmarken eines Bildes sind beschädigt</translation>
    </message>
    <message>
        <source>Matches graphs of keypoints round the eyes, nose and mouth, and fuses the four verdicts. A covered region abstains.</source>
        <translation>Vergleicht Graphen aus Merkmalspunkten um Augen, Nase und Mund und fusioniert die vier Urteile. Eine verdeckte Region enthält sich.</translation>
    </message>
    <message>
        <source>Regions and belief</source>
        <translation>Regionen und Vertrauen</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>Relaxation</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>Linkes Auge</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>Rechtes Auge</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>Nase</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>Mund</translation>
    </message>
    <message>
        <source>What this region multiplies the distance by: below 1 when it speaks for the match, above 1 when against, and 1 when it is hidden.</source>
        <translation>Der Faktor dieser Region für die Distanz: unter 1, wenn sie für die Übereinstimmung spricht, über 1, wenn dagegen, und 1, wenn sie verdeckt ist.</translation>
    </message>
    <message>
        <source>Region radius</source>
        <translation>Regionsradius</translation>
    </message>
    <message>
        <source>How far from a landmark its keypoints may lie, as a share of the distance between the eyes.</source>
        <translation>Wie weit die Merkmalspunkte von ihrer Landmarke entfernt sein dürfen, als Anteil des Augenabstands.</translation>
    </message>
    <message>
        <source>Even score</source>
        <translation>Neutraler Score</translation>
    </message>
    <message>
        <source>A region that scores more than this speaks for the match, and one that scores less speaks against it.</source>
        <translation>Eine Region mit höherem Score spricht für die Übereinstimmung, eine mit niedrigerem dagegen.</translation>
    </message>
    <message>
        <source>Trust in a region</source>
        <translation>Vertrauen je Region</translation>
    </message>
    <message>
        <source>How much belief a region in plain view may commit. Near 1, one region can veto the others.</source>
        <translation>Wie viel Vertrauen eine frei sichtbare Region vergeben darf. Nahe 1 kann eine Region die anderen überstimmen.</translation>
    </message>
    <message>
        <source>Hidden below</source>
        <translation>Verdeckt unter</translation>
    </message>
    <message>
        <source>A region that looks less like an eye, nose or mouth than this is taken to be covered, and abstains. At 0 every region has its say.</source>
        <translation>Eine Region, die einem Auge, einer Nase oder einem Mund weniger ähnelt, gilt als verdeckt und enthält sich. Bei 0 stimmt jede Region mit.</translation>
    </message>
    <message>
        <source>Texture tolerance</source>
        <translation>Texturtoleranz</translation>
    </message>
    <message>
        <source>How far two keypoints&apos; descriptors may differ and still count as alike.</source>
        <translation>Wie stark die Deskriptoren zweier Merkmalspunkte abweichen dürfen, um noch als ähnlich zu gelten.</translation>
    </message>
    <message>
        <source>How far the lengths of two edges may differ, as a share of the distance between the eyes.</source>
        <translation>Wie stark die Längen zweier Kanten abweichen dürfen, als Anteil des Augenabstands.</translation>
    </message>
    <message>
        <source>Pull of no partner</source>
        <translation>Mindestähnlichkeit</translation>
    </message>
    <message>
        <source>A keypoint starts out unpaired unless a partner is more alike than this.</source>
        <translation>Ein Merkmalspunkt beginnt ohne Partner, sofern keiner ähnlicher ist als dieser Wert.</translation>
    </message>
    <message>
        <source>Partners considered</source>
        <translation>Mögliche Partner</translation>
    </message>
    <message>
        <source>Each keypoint chooses among this many of its most alike partners.</source>
        <translation>Jeder Merkmalspunkt wählt unter so vielen seiner ähnlichsten Partner.</translation>
    </message>
    <message>
        <source>Stopping change</source>
        <translation>Abbruchschwelle</translation>
    </message>
    <message>
        <source>Relaxation stops once no probability changes by this much in a round.</source>
        <translation>Die Relaxation endet, sobald sich in einer Runde keine Wahrscheinlichkeit mehr um so viel ändert.</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>Relaxation stops after this many rounds. With none, texture alone picks the partners.</source>
        <translation>Die Relaxation endet nach so vielen Runden. Bei null bestimmt allein die Textur die Partner.</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>Starttemperatur</translation>
    </message>
    <message>
        <source>C at the start, in square pixels. The hotter it is, the farther a point looks for a partner.</source>
        <translation>C zu Beginn, in Quadratpixeln. Je heißer, desto weiter sucht ein Punkt nach einem Partner.</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>Endtemperatur</translation>
    </message>
    <message>
        <source>Annealing ends when C falls below this. The colder it is, the more definite the pairs.</source>
        <translation>Das Annealing endet, wenn C darunter fällt. Je kälter, desto eindeutiger die Paare.</translation>
    </message>
    <message>
        <source>Cooling rate</source>
        <translation>Abkühlrate</translation>
    </message>
    <message>
        <source>C is multiplied by this after each iteration. Nearer to 1 is slower and more careful.</source>
        <translation>C wird nach jeder Iteration damit multipliziert. Näher an 1 ist langsamer und gründlicher.</translation>
    </message>
    <message>
        <source>Reward for a pair</source>
        <translation>Belohnung je Paar</translation>
    </message>
    <message>
        <source>Tau, in square pixels. Two points whose position and texture cost more than this stay unpaired.</source>
        <translation>Tau, in Quadratpixeln. Zwei Punkte, deren Position und Textur mehr kosten, bilden kein Paar.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Lambda 2 at the start. The higher it is, the less the warp bends.</source>
        <translation>Lambda 2 zu Beginn. Je größer, desto weniger biegt sich die Verformung.</translation>
    </message>
    <message>
        <source>Softening rate</source>
        <translation>Lockerungsrate</translation>
    </message>
    <message>
        <source>The stiffness is multiplied by this after each iteration.</source>
        <translation>Die Steifigkeit wird nach jeder Iteration damit multipliziert.</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>The most points round which the warp can bend. With none it is affine.</source>
        <translation>Die Höchstzahl der Punkte, um die sich die Verformung biegen kann. Bei null ist sie affin.</translation>
    </message>
    <message>
        <source>Reach of an anchor</source>
        <translation>Ankerreichweite</translation>
    </message>
    <message>
        <source>Sigma, in square pixels. The larger it is, the wider each bend.</source>
        <translation>Sigma, in Quadratpixeln. Je größer, desto weiter jede Biegung.</translation>
    </message>
    <message>
        <source>Pull toward the start</source>
        <translation>Bindung an den Start</translation>
    </message>
    <message>
        <source>Holds the warp&apos;s turn, scale and skew near their first values while it is hot. With none, the points first shrink together.</source>
        <translation>Hält Drehung, Maßstab und Scherung der Verformung nahe den Startwerten, solange es heiß ist. Bei null ziehen sich die Punkte zunächst zusammen.</translation>
    </message>
    <message>
        <source>Normalising sweeps</source>
        <translation>Normierungsschritte</translation>
    </message>
    <message>
        <source>How often in each iteration the rows and columns of the match matrix are made to sum to 1.</source>
        <translation>Wie oft je Iteration die Zeilen und Spalten der Zuordnungsmatrix auf die Summe 1 gebracht werden.</translation>
    </message>
    <message>
        <source>Early stop</source>
        <translation>Früher Abbruch</translation>
    </message>
    <message>
        <source>Annealing ends once the energy changes by less than this. Zero runs the whole schedule.</source>
        <translation>Das Annealing endet, sobald sich die Energie um weniger ändert. Null durchläuft den ganzen Abkühlplan.</translation>
    </message>
    <message>
        <source>Comparing neighbours before and after</source>
        <translation>Nachbarn werden vorher und nachher verglichen</translation>
    </message>
    <message>
        <source>No person has two images, so nothing was learned and the metric is the identity.</source>
        <translation>Keine Person hat zwei Bilder, daher wurde nichts gelernt, und die Metrik ist die Einheitsmatrix.</translation>
    </message>
    <message>
        <source>Learning the metric, round %1 of %2</source>
        <translation>Metrik wird gelernt, Runde %1 von %2</translation>
    </message>
    <message>
        <source>Too few keypoints pair up between images of one person to learn from, so the metric is the identity.</source>
        <translation>Zwischen den Bildern einer Person gibt es zu wenige Punktpaare zum Lernen, daher ist die Metrik die Einheitsmatrix.</translation>
    </message>
    <message>
        <source>Learned from %1 paired keypoints in %2 images.</source>
        <translation>Gelernt aus %1 gepaarten Merkmalspunkten in %2 Bildern.</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Each image is drawn toward this many of the same person, and pushed from as many of others.</source>
        <translation>Jedes Bild wird zu so vielen derselben Person hingezogen und von ebenso vielen anderer abgestoßen.</translation>
    </message>
    <message>
        <source>Weight of pushing</source>
        <translation>Gewicht der Abstoßung</translation>
    </message>
    <message>
        <source>Zeta: how much it costs when another person&apos;s image is nearer than the same person&apos;s.</source>
        <translation>Zeta: was es kostet, wenn das Bild einer anderen Person näher liegt als das derselben.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>How many numbers describe a keypoint after learning, in fours. Fewer are quicker to match.</source>
        <translation>Wie viele Zahlen einen Merkmalspunkt nach dem Lernen beschreiben, in Viererschritten. Weniger sind schneller zu vergleichen.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How often the gallery images are aligned afresh under the metric learned so far.</source>
        <translation>Wie oft die Galeriebilder mit der bisher gelernten Metrik neu ausgerichtet werden.</translation>
    </message>
    <message>
        <source>Steps in a round</source>
        <translation>Schritte je Runde</translation>
    </message>
    <message>
        <source>How often the metric is improved in each round.</source>
        <translation>Wie oft die Metrik in jeder Runde verbessert wird.</translation>
    </message>
    <message>
        <source>Images to learn from</source>
        <translation>Trainingsbilder</translation>
    </message>
    <message>
        <source>At most this many gallery images are compared with their neighbours.</source>
        <translation>Höchstens so viele Galeriebilder werden mit ihren Nachbarn verglichen.</translation>
    </message>
    <message>
        <source>The learned metric is damaged, or was made by a later version</source>
        <translation>Die gelernte Metrik ist beschädigt oder stammt von einer neueren Version</translation>
    </message>
    <message>
        <source>ERPM</source>
        <translation>ERPM</translation>
    </message>
    <message>
        <source>Aligns keypoints by position and texture, and learns nothing.</source>
        <translation>Richtet Merkmalspunkte nach Position und Textur aus und lernt nichts.</translation>
    </message>
    <message>
        <source>RPM</source>
        <translation>RPM</translation>
    </message>
    <message>
        <source>Aligns the matched keypoints by position alone.</source>
        <translation>Richtet die zugeordneten Merkmalspunkte allein nach ihrer Position aus.</translation>
    </message>
    <message>
        <source>MLERPM</source>
        <translation>MLERPM</translation>
    </message>
    <message>
        <source>Aligns keypoints by position and texture, under a metric learned from the gallery.</source>
        <translation>Richtet Merkmalspunkte nach Position und Textur aus, mit einer aus der Galerie gelernten Metrik.</translation>
    </message>
    <message>
        <source>Metric learning</source>
        <translation>Metriklernen</translation>
    </message>
    <message>
        <source>Weight of texture</source>
        <translation>Gewicht der Textur</translation>
    </message>
    <message>
        <source>Lambda 1 times the trace of the metric: how much a difference in texture counts against one in position.</source>
        <translation>Lambda 1 mal die Spur der Metrik: wie viel ein Unterschied in der Textur gegenüber einem in der Position zählt.</translation>
    </message>
    <message>
        <source>Fewest pairs</source>
        <translation>Min. Paare</translation>
    </message>
    <message>
        <source>A comparison that ends with fewer paired keypoints fails.</source>
        <translation>Ein Vergleich, der mit weniger Punktpaaren endet, scheitert.</translation>
    </message>
    <message>
        <source>First warp</source>
        <translation>Startlage</translation>
    </message>
    <message>
        <source>Where annealing starts: at the turn and scale that most matches agree on, or with the probe as it lies, which suits faces that are nearly level.</source>
        <translation>Wo das Annealing beginnt: bei der Drehung und dem Maßstab, auf die die meisten Zuordnungen weisen, oder bei der unveränderten Probe, was für fast gerade Gesichter passt.</translation>
    </message>
    <message>
        <source>Voted by the matches</source>
        <translation>Nach Mehrheit</translation>
    </message>
    <message>
        <source>As it lies</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Mean difference</source>
        <translation>Mittlere Abweichung</translation>
    </message>
    <message>
        <source>How far paired keypoints differ, in position after the warp and in texture.</source>
        <translation>Wie stark gepaarte Merkmalspunkte abweichen, in der Position nach der Verformung und in der Textur.</translation>
    </message>
    <message>
        <source>Skew of the warp</source>
        <translation>Verzerrung</translation>
    </message>
    <message>
        <source>1 when the probe was only turned and scaled; more when it had to be stretched one way.</source>
        <translation>1, wenn die Probe nur gedreht und skaliert wurde; mehr, wenn sie in eine Richtung gestreckt werden musste.</translation>
    </message>
    <message>
        <source>Scarcity of pairs</source>
        <translation>Mangel an Paaren</translation>
    </message>
    <message>
        <source>1 divided by the number of paired keypoints.</source>
        <translation>1 geteilt durch die Zahl der gepaarten Merkmalspunkte.</translation>
    </message>
    <message>
        <source>Finding keypoints</source>
        <translation>Merkmalspunkte werden gesucht</translation>
    </message>
    <message>
        <source>the image is too flat or too small to describe</source>
        <translation>das Bild ist zu kontrastarm oder zu klein für eine Beschreibung</translation>
    </message>
    <message>
        <source>too few keypoints match</source>
        <translation>zu wenige Merkmalspunkte stimmen überein</translation>
    </message>
    <message>
        <source>the warp collapsed</source>
        <translation>die Verformung ist kollabiert</translation>
    </message>
    <message>
        <source>the warp is a mirror image</source>
        <translation>die Verformung ist eine Spiegelung</translation>
    </message>
    <message>
        <source>the eyes, nose and mouth were not found</source>
        <translation>Augen, Nase und Mund wurden nicht gefunden</translation>
    </message>
    <message>
        <source>the two images show no part in common</source>
        <translation>die beiden Bilder zeigen keinen gemeinsamen Teil</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>die Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are %2</source>
        <translation>Es gibt kein Verfahren „%1“. Die Verfahren sind %2</translation>
    </message>
    <message>
        <source>The warp folds %1% of the probe over itself.</source>
        <translation>Die Verformung faltet %1 % der Probe über sich selbst.</translation>
    </message>
    <message>
        <source>The warp stretches the probe %1 times as much one way as the other.</source>
        <translation>Die Verformung streckt die Probe in einer Richtung %1-mal so stark wie in der anderen.</translation>
    </message>
    <message>
        <source>Little holds the warp: its pairs number %1 and span %2% of the probe.</source>
        <translation>Die Verformung ist schwach gestützt: Ihre Paare (%1) überspannen %2 % der Probe.</translation>
    </message>
    <message>
        <source>Gallery image</source>
        <translation>Galeriebild</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>Scoring probes</source>
        <translation>Proben werden bewertet</translation>
    </message>
    <message>
        <source>The learned model does not fit these settings of %1</source>
        <translation>Das gelernte Modell passt nicht zu diesen Einstellungen von %1</translation>
    </message>
    <message>
        <source>Describing the gallery</source>
        <translation>Merkmale der Galerie werden berechnet</translation>
    </message>
    <message>
        <source>The gallery has no images</source>
        <translation>Die Galerie enthält keine Bilder</translation>
    </message>
    <message>
        <source>No gallery image can be used. %1</source>
        <translation>Kein Galeriebild ist verwendbar. %1</translation>
    </message>
    <message>
        <source>The gallery image %1 has no person. Put each person&apos;s images in a folder with that person&apos;s name.</source>
        <translation>Dem Galeriebild %1 ist keine Person zugeordnet. Legen Sie die Bilder jeder Person in einen Ordner mit ihrem Namen.</translation>
    </message>
    <message>
        <source>The gallery was enrolled for %1, not %2.</source>
        <translation>Die Galerie wurde für %1 registriert, nicht für %2.</translation>
    </message>
    <message>
        <source>The gallery was enrolled with %1 = %2, not %3.</source>
        <translation>Die Galerie wurde mit %1 = %2 registriert, nicht mit %3.</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are %2</source>
        <translation>Es gibt keine Vorgabe „%1“. Die Vorgaben sind %2</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The settings that recognised best in our measurements.</source>
        <translation>Die Einstellungen mit der besten Erkennung in unseren Messungen.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Publikation</translation>
    </message>
    <message>
        <source>Every value that the papers state.</source>
        <translation>Alle Werte, die die Publikationen nennen.</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>Vorführung</translation>
    </message>
    <message>
        <source>The whole annealing schedule with a free warp: the points contract, expand and lock on.</source>
        <translation>Der ganze Abkühlplan mit freier Verformung: Die Punkte ziehen sich zusammen, dehnen sich aus und rasten ein.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is missing or damaged</source>
        <translation>Die Einstellung „%1“ fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>No method has a parameter &quot;%1&quot;</source>
        <translation>Kein Verfahren hat einen Parameter „%1“</translation>
    </message>
    <message>
        <source>There is nobody called &quot;%1&quot; in the gallery</source>
        <translation>In der Galerie gibt es niemanden namens „%1“</translation>
    </message>
    <message>
        <source>expected two paths and a label, 1 for the same person or 0 for two people, or a line of LFW&apos;s pairs.txt</source>
        <translation>erwartet werden zwei Pfade und ein Label, 1 für dieselbe Person oder 0 für zwei Personen, oder eine Zeile der pairs.txt von LFW</translation>
    </message>
    <message>
        <source>%1 holds no pairs. Each line needs two paths and a label, 1 or 0.</source>
        <translation>%1 enthält keine Paare. Jede Zeile braucht zwei Pfade und ein Label, 1 oder 0.</translation>
    </message>
    <message>
        <source>it is damaged at line %1: %2</source>
        <translation>die Datei ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>it is not a project file</source>
        <translation>es ist keine Projektdatei</translation>
    </message>
    <message>
        <source>it is not a gallery file</source>
        <translation>es ist keine Galeriedatei</translation>
    </message>
    <message>
        <source>it is not a model file</source>
        <translation>es ist keine Modelldatei</translation>
    </message>
    <message>
        <source>it is not a shard file</source>
        <translation>es ist keine Teildatei</translation>
    </message>
    <message>
        <source>One part of the file would be over 2 GiB</source>
        <translation>Ein Abschnitt der Datei wäre größer als 2 GiB</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer partface; this one reads up to version %2</source>
        <translation>die Datei hat die Formatversion %1 eines neueren partface; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>%1 holds no scores. A score file is a CSV with the columns bio_ref_subject_id, probe_subject_id and score, or has bob&apos;s 2, 4 or 5 columns. PyEER&apos;s two files are opened together.</source>
        <translation>%1 enthält keine Scores. Eine Score-Datei ist eine CSV-Datei mit den Spalten bio_ref_subject_id, probe_subject_id und score oder hat die 2, 4 oder 5 Spalten von bob. Die zwei Dateien von PyEER werden gemeinsam geöffnet.</translation>
    </message>
    <message>
        <source>the header has two columns called %1</source>
        <translation>die Kopfzeile hat zwei Spalten namens %1</translation>
    </message>
    <message>
        <source>the header has no column called %1</source>
        <translation>die Kopfzeile hat keine Spalte namens %1</translation>
    </message>
    <message>
        <source>the score %1 is not a number</source>
        <translation>der Score %1 ist keine Zahl</translation>
    </message>
    <message>
        <source>it is not clear whether commas and points mark decimals or thousands, as in %1. Save the scores with one decimal mark and no thousands mark.</source>
        <translation>es ist unklar, ob Kommas und Punkte Dezimalstellen oder Tausender trennen, wie in %1. Speichern Sie die Scores mit einheitlichem Dezimalzeichen und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>the score %1 is too large</source>
        <translation>der Score %1 ist zu groß</translation>
    </message>
    <message>
        <source>the label %1 is neither 1, for mated, nor -1</source>
        <translation>das Label %1 ist weder 1 (Genuine) noch -1</translation>
    </message>
    <message>
        <source>there are %1 fields, not %2. A name or a number may hold the separator.</source>
        <translation>es gibt %1 Felder statt %2. Vielleicht enthält ein Name oder eine Zahl das Trennzeichen.</translation>
    </message>
    <message>
        <source>the field %1 is empty</source>
        <translation>das Feld %1 ist leer</translation>
    </message>
    <message>
        <source>The scores in %1 look like distances: mated pairs score lower than the others, where similarities were expected.</source>
        <translation>Die Scores in %1 sehen wie Distanzen aus: Genuine-Paare haben kleinere Werte als die anderen, erwartet wurden aber Ähnlichkeiten.</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>Scores werden gelesen</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Writing scores</source>
        <translation>Scores werden geschrieben</translation>
    </message>
    <message>
        <source>These scores name no people, so they fit only the 2-column and PyEER formats</source>
        <translation>Diese Scores nennen keine Personen und passen daher nur ins zweispaltige und ins PyEER-Format</translation>
    </message>
    <message>
        <source>Merging shards</source>
        <translation>Teile werden zusammengefügt</translation>
    </message>
    <message>
        <source>%1 and %2 are shards of different jobs: their inputs, settings, number of shards or version of partface differ</source>
        <translation>%1 und %2 sind Teile verschiedener Aufträge: Eingaben, Einstellungen, Anzahl der Teile oder die Version von partface weichen ab</translation>
    </message>
    <message>
        <source>%1 and %2 are the same shard</source>
        <translation>%1 und %2 sind derselbe Teil</translation>
    </message>
    <message>
        <source>Shards are missing: %1</source>
        <translation>Fehlende Teile: %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1: an animation&apos;s name must end in .gif, or in .png, .svg or .pdf for numbered frames.</source>
        <translation>%1: Der Name einer Animation muss auf .gif enden, für nummerierte Einzelbilder auf .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>There is nothing to animate, since this comparison has no iterations. %1.</source>
        <translation>Es gibt nichts zu animieren, da dieser Vergleich keine Iterationen hat. %1.</translation>
    </message>
    <message>
        <source>Drawing frames</source>
        <translation>Einzelbilder werden gezeichnet</translation>
    </message>
    <message>
        <source>%1 is %2, and must be from %3 to %4.</source>
        <translation>%1 ist %2, muss aber zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>%1: a figure&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>%1: Der Name einer Abbildung muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>The width in millimetres</source>
        <translation>Die Breite in Millimetern</translation>
    </message>
    <message>
        <source>The height in millimetres</source>
        <translation>Die Höhe in Millimetern</translation>
    </message>
    <message>
        <source>The resolution</source>
        <translation>Die Auflösung</translation>
    </message>
    <message>
        <source>The font size</source>
        <translation>Die Schriftgröße</translation>
    </message>
    <message>
        <source>The image&apos;s size in megapixels</source>
        <translation>Die Bildgröße in Megapixeln</translation>
    </message>
    <message>
        <source>A GIF can be at most %1 pixels a side. Lower the width or the resolution.</source>
        <translation>Ein GIF kann höchstens %1 Pixel je Seite haben. Verringern Sie die Breite oder die Auflösung.</translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation>Das GIF konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Bearbeitungen</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>too few comparisons</source>
        <translation>zu wenige Vergleiche</translation>
    </message>
    <message>
        <source>EER, as bob.measure has it</source>
        <translation>EER, wie in bob.measure</translation>
    </message>
    <message>
        <source>FNMR at an FMR of at most %1</source>
        <translation>FNMR bei einer FMR von höchstens %1</translation>
    </message>
    <message>
        <source>FNIR at an FPIR of at most %1</source>
        <translation>FNIR bei einer FPIR von höchstens %1</translation>
    </message>
    <message>
        <source>Comparisons of the same person</source>
        <translation>Vergleiche derselben Person</translation>
    </message>
    <message>
        <source>Comparisons of different people</source>
        <translation>Vergleiche verschiedener Personen</translation>
    </message>
    <message>
        <source>Failed comparisons</source>
        <translation>Gescheiterte Vergleiche</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals from a bootstrap over people.</source>
        <translation>Die Bereiche sind 95-%-Intervalle aus einem Bootstrap über Personen.</translation>
    </message>
    <message>
        <source>To make this report again</source>
        <translation>So entsteht dieser Bericht erneut</translation>
    </message>
    <message>
        <source>Made by partface %1, a research tool. Its scores alone are no ground for a decision about a person.</source>
        <translation>Erstellt mit partface %1, einem Forschungswerkzeug. Seine Scores allein sind keine Grundlage für eine Entscheidung über einen Menschen.</translation>
    </message>
    <message>
        <source>%1: a match, within the threshold of %2</source>
        <translation>%1: Treffer, innerhalb der Schwelle von %2</translation>
    </message>
    <message>
        <source>%1: no match, beyond the threshold of %2</source>
        <translation>%1: kein Treffer, jenseits der Schwelle von %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Evaluation of %1</source>
        <translation>Auswertung von %1</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>Biegung</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>temperature %1 · stiffness %2 · matched %3</source>
        <translation>Temperatur %1 · Steifigkeit %2 · zugeordnet %3</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>Iteration %1 von %2</translation>
    </message>
    <message>
        <source>Point sets</source>
        <translation>Punktmengen</translation>
    </message>
    <message>
        <source>with the probe&apos;s grid</source>
        <translation>mit dem Gitter der Probe</translation>
    </message>
    <message>
        <source>bent to fit the gallery</source>
        <translation>an die Galerie angepasst</translation>
    </message>
    <message>
        <source>Warped probe</source>
        <translation>Verformte Probe</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>ähnlich</translation>
    </message>
    <message>
        <source>unlike</source>
        <translation>unähnlich</translation>
    </message>
    <message>
        <source>Error image</source>
        <translation>Fehlerbild</translation>
    </message>
    <message>
        <source>Correspondence</source>
        <translation>Korrespondenz</translation>
    </message>
    <message>
        <source>(a) Keypoints</source>
        <translation>(a) Merkmalspunkte</translation>
    </message>
    <message>
        <source>(b) Selection</source>
        <translation>(b) Auswahl</translation>
    </message>
    <message>
        <source>(c) Alignment</source>
        <translation>(c) Ausrichtung</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>Iteration %1</translation>
    </message>
    <message>
        <source>(d) Result</source>
        <translation>(d) Ergebnis</translation>
    </message>
    <message>
        <source>Stages (Weng&apos;s Figure 2)</source>
        <translation>Stufen (Wengs Abbildung 2)</translation>
    </message>
    <message>
        <source>It. %1</source>
        <translation>It. %1</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>Verformt</translation>
    </message>
    <message>
        <source>C = %1</source>
        <translation>C = %1</translation>
    </message>
    <message>
        <source>λ2 = %1</source>
        <translation>λ2 = %1</translation>
    </message>
    <message>
        <source>Σm = %1</source>
        <translation>Σm = %1</translation>
    </message>
    <message>
        <source>Iterations (Weng&apos;s Figure 3)</source>
        <translation>Iterationen (Wengs Abbildung 3)</translation>
    </message>
    <message>
        <source>False match rate (%)</source>
        <translation>Falschakzeptanz, FMR (%)</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>True match rate (%)</source>
        <translation>Richtigakzeptanz, TMR (%)</translation>
    </message>
    <message>
        <source>ROC, linear</source>
        <translation>ROC, linear</translation>
    </message>
    <message>
        <source>DET</source>
        <translation>DET</translation>
    </message>
    <message>
        <source>False non-match rate (%)</source>
        <translation>Falschrückweisung, FNMR (%)</translation>
    </message>
    <message>
        <source>CMC</source>
        <translation>CMC</translation>
    </message>
    <message>
        <source>Identified (%)</source>
        <translation>Identifiziert (%)</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Share of its kind (%)</source>
        <translation>Anteil je Art (%)</translation>
    </message>
    <message>
        <source>Open set</source>
        <translation>Open Set</translation>
    </message>
    <message>
        <source>Strangers accepted, FPIR (%)</source>
        <translation>Fremde akzeptiert, FPIR (%)</translation>
    </message>
    <message>
        <source>Enrolled missed, FNIR (%)</source>
        <translation>Registrierte verfehlt, FNIR (%)</translation>
    </message>
    <message>
        <source>%1: rank 1 %2</source>
        <translation>%1: Rang 1 %2</translation>
    </message>
    <message>
        <source>%1: EER %2</source>
        <translation>%1: EER %2</translation>
    </message>
    <message>
        <source>Rank, by person</source>
        <translation>Rang, je Person</translation>
    </message>
    <message>
        <source>Rank, by image</source>
        <translation>Rang, je Bild</translation>
    </message>
    <message>
        <source>Same person: %L1</source>
        <translation>Dieselbe Person: %L1</translation>
    </message>
    <message>
        <source>Different people: %L1</source>
        <translation>Verschiedene Personen: %L1</translation>
    </message>
    <message>
        <source>The end bars hold all beyond</source>
        <translation>Randbalken enthalten alles Weitere</translation>
    </message>
    <message>
        <source>Rank %1 or better: %2</source>
        <translation>Rang %1 oder besser: %2</translation>
    </message>
    <message>
        <source>Probes: %L1</source>
        <translation>Proben: %L1</translation>
    </message>
    <message>
        <source>One threshold makes no errors</source>
        <translation>Eine Schwelle trennt fehlerfrei</translation>
    </message>
    <message>
        <source>Enrolled probes: %L1, strangers: %L2</source>
        <translation>Registrierte Proben: %L1, Fremde: %L2</translation>
    </message>
    <message>
        <source>AUC %1</source>
        <translation>AUC %1</translation>
    </message>
    <message>
        <source>At %1: FPIR %2, FNIR %3</source>
        <translation>Bei %1: FPIR %2, FNIR %3</translation>
    </message>
    <message>
        <source>At %1: FMR %2, FNMR %3</source>
        <translation>Bei %1: FMR %2, FNMR %3</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1 (angeheftet)</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95-%-Band</translation>
    </message>
    <message>
        <source>ROC and CMC</source>
        <translation>ROC und CMC</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dafür</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dagegen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This cell speaks for the match. Its similarity is %1.</source>
        <translation>Diese Zelle spricht für die Übereinstimmung. Ihre Ähnlichkeit ist %1.</translation>
    </message>
    <message>
        <source>This cell speaks against the match. Its similarity is %1.</source>
        <translation>Diese Zelle spricht gegen die Übereinstimmung. Ihre Ähnlichkeit ist %1.</translation>
    </message>
    <message>
        <source>This cell was judged covered. Its similarity is %1.</source>
        <translation>Diese Zelle gilt als verdeckt. Ihre Ähnlichkeit ist %1.</translation>
    </message>
    <message>
        <source>%1. This method does not split it into parts.</source>
        <translation>%1. Dieses Verfahren zerlegt sie nicht in Anteile.</translation>
    </message>
    <message>
        <source>The true person has no distance: %1.</source>
        <translation>Die wahre Person hat keine Distanz: %1.</translation>
    </message>
    <message>
        <source>The true person wins, since the rival has no distance: %1.</source>
        <translation>Die wahre Person gewinnt, da der Rivale keine Distanz hat: %1.</translation>
    </message>
    <message>
        <source>The two are equally close, and a tie counts against the true person.</source>
        <translation>Beide sind gleich ähnlich, und ein Gleichstand zählt gegen die wahre Person.</translation>
    </message>
    <message>
        <source>The true person wins, with a distance of %1 against %2.</source>
        <translation>Die wahre Person gewinnt mit einer Distanz von %1 gegen %2.</translation>
    </message>
    <message>
        <source>The rival wins, with a distance of %1 against %2.</source>
        <translation>Der Rivale gewinnt mit einer Distanz von %1 gegen %2.</translation>
    </message>
    <message>
        <source>The true person wins, mostly on “%1”: %2 against the rival&apos;s %3.</source>
        <translation>Die wahre Person gewinnt, vor allem durch „%1“: %2 gegen %3 beim Rivalen.</translation>
    </message>
    <message>
        <source>The rival wins, mostly on “%1”: %2 against the true person&apos;s %3.</source>
        <translation>Der Rivale gewinnt, vor allem durch „%1“: %2 gegen %3 bei der wahren Person.</translation>
    </message>
    <message>
        <source>True person</source>
        <translation>Wahre Person</translation>
    </message>
    <message>
        <source>Best rival</source>
        <translation>Stärkster Rivale</translation>
    </message>
    <message>
        <source>True person and best rival</source>
        <translation>Wahre Person und stärkster Rivale</translation>
    </message>
    <message>
        <source>Rank 1 (%)</source>
        <translation>Rang 1 (%)</translation>
    </message>
    <message>
        <source>EER (%)</source>
        <translation>EER (%)</translation>
    </message>
    <message>
        <source>worst, %1</source>
        <translation>am schlechtesten, %1</translation>
    </message>
    <message>
        <source>best, %1</source>
        <translation>am besten, %1</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>rank 1 of %1 at %2</source>
        <translation>Rang-1-Rate von %1 bei %2</translation>
    </message>
    <message>
        <source>EER of %1 at %2</source>
        <translation>EER von %1 bei %2</translation>
    </message>
    <message>
        <source>The first point is on its way.</source>
        <translation>Der erste Punkt wird berechnet.</translation>
    </message>
    <message>
        <source>◇ Best: %1. On the people held out of the sweep: %2, against %3 before.</source>
        <translation>◇ Am besten: %1. An den von der Suche ausgenommenen Personen: %2, zuvor %3.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Wertesuche</translation>
    </message>
    <message>
        <source>click a point to adopt it</source>
        <translation>Klick übernimmt einen Punkt</translation>
    </message>
    <message>
        <source>Accuracy under cover</source>
        <translation>Genauigkeit bei Verdeckung</translation>
    </message>
    <message>
        <source>%1 covered: rank 1 of %2</source>
        <translation>%1 verdeckt: Rang-1-Rate von %2</translation>
    </message>
    <message>
        <source>Share of each probe covered (%)</source>
        <translation>Verdeckter Anteil jeder Probe (%)</translation>
    </message>
    <message>
        <source>Rate (%)</source>
        <translation>Rate (%)</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>No distance: %1</source>
        <translation>Keine Distanz: %1</translation>
    </message>
    <message>
        <source>The two faces</source>
        <translation>Die beiden Gesichter</translation>
    </message>
    <message>
        <source>The comparison stopped before this step: %1. Try another candidate, or change the parameters.</source>
        <translation>Der Vergleich endete vor diesem Schritt: %1. Wählen Sie einen anderen Kandidaten oder ändern Sie die Parameter.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>This pair</source>
        <translation>Dieses Paar</translation>
    </message>
    <message>
        <source>Outlier slot</source>
        <translation>Ausreißerplatz</translation>
    </message>
    <message>
        <source>Click a keypoint to see what became of it.</source>
        <translation>Ein Klick auf einen Merkmalspunkt zeigt, was aus ihm wurde.</translation>
    </message>
    <message>
        <source>This comparison has no keypoints to inspect.</source>
        <translation>Dieser Vergleich hat keine Merkmalspunkte zum Untersuchen.</translation>
    </message>
    <message>
        <source>Keypoint %1</source>
        <translation>Merkmalspunkt %1</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Nearest distance %1, second %2. Their ratio is %3, and the test needs less than %4.</source>
        <translation>Kleinste Distanz %1, zweitkleinste %2. Ihr Verhältnis ist %3; der Test verlangt weniger als %4.</translation>
    </message>
    <message>
        <source>Nearest distance %1.</source>
        <translation>Kleinste Distanz %1.</translation>
    </message>
    <message>
        <source>One keypoint</source>
        <translation>Ein Merkmalspunkt</translation>
    </message>
    <message>
        <source>This method matches no keypoints across the whole face. Choose another method to see them.</source>
        <translation>Dieses Verfahren ordnet keine Merkmalspunkte über das ganze Gesicht zu. Wählen Sie ein anderes, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>Behalten: %1</translation>
    </message>
    <message>
        <source>Outliers: %1</source>
        <translation>Ausreißer: %1</translation>
    </message>
    <message>
        <source>Rejected by the ratio test: %1</source>
        <translation>Im Verhältnistest verworfen: %1</translation>
    </message>
    <message>
        <source>Dropped before the ratio test: it was offered no gallery keypoint.</source>
        <translation>Vor dem Verhältnistest entfallen: Es stand kein Galeriepunkt zur Wahl.</translation>
    </message>
    <message>
        <source>Kept, with a final weight of %1.</source>
        <translation>Behalten, mit einem Endgewicht von %1.</translation>
    </message>
    <message>
        <source>Dropped by the alignment, which found no partner that fits the warp.</source>
        <translation>Bei der Ausrichtung entfallen: Kein Partner passte zur Verformung.</translation>
    </message>
    <message>
        <source>Dropped by the ratio test: its best match does not stand out from the rest.</source>
        <translation>Im Verhältnistest entfallen: Die beste Zuordnung hebt sich nicht von den übrigen ab.</translation>
    </message>
    <message>
        <source>Keypoints: %1 and %2</source>
        <translation>Merkmalspunkte: %1 und %2</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientierung</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Same person</source>
        <translation>Dieselbe Person</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Andere Person</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 auf %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>image %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>Farthest of the same person</source>
        <translation>Fernstes derselben Person</translation>
    </message>
    <message>
        <source>Neighbours before</source>
        <translation>Nachbarn vorher</translation>
    </message>
    <message>
        <source>After learning</source>
        <translation>Nach dem Lernen</translation>
    </message>
    <message>
        <source>click for another image</source>
        <translation>Klick zeigt ein anderes Bild</translation>
    </message>
    <message>
        <source>Metric learning (Weng&apos;s Figure 4)</source>
        <translation>Metriklernen (Wengs Abbildung 4)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>abstains</source>
        <translation>enthält sich</translation>
    </message>
    <message>
        <source>Belief in a match %1 · conflict %2</source>
        <translation>Vertrauen in Übereinstimmung %1 · Konflikt %2</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>Fusioniert</translation>
    </message>
    <message>
        <source>This method uses no landmarks. Choose the landmark graphs to see them.</source>
        <translation>Dieses Verfahren nutzt keine Landmarken. Wählen Sie die Landmarkengraphen, um sie zu sehen.</translation>
    </message>
    <message>
        <source>No landmarks were found. Drag the four marks on each face to the eyes, the nose and the mouth.</source>
        <translation>Keine Landmarken gefunden. Ziehen Sie die vier Marken in jedem Gesicht auf Augen, Nase und Mund.</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Landmarke</translation>
    </message>
    <message>
        <source>Paired at round %1 of %2</source>
        <translation>Paare in Runde %1 von %2</translation>
    </message>
    <message>
        <source>Hidden, so it abstains</source>
        <translation>Verdeckt, enthält sich</translation>
    </message>
    <message>
        <source>%1 · %2 against %3</source>
        <translation>%1 · %2 gegen %3</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>No distance</source>
        <translation>Keine Distanz</translation>
    </message>
    <message>
        <source>Score matrix</source>
        <translation>Score-Matrix</translation>
    </message>
    <message>
        <source>far, %1 or more</source>
        <translation>fern, ab %1</translation>
    </message>
    <message>
        <source>close, %1</source>
        <translation>nah, %1</translation>
    </message>
    <message>
        <source>Gallery images, by person: %L1</source>
        <translation>Galeriebilder, nach Person: %L1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Distance, their sum</source>
        <translation>Distanz, als Summe</translation>
    </message>
    <message>
        <source>Distance, their product</source>
        <translation>Distanz, als Produkt</translation>
    </message>
    <message>
        <source>Lower speaks for a match</source>
        <translation>Kleiner spricht dafür</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>log. Skala</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>Wischen</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>Warped probe %1% over gallery</source>
        <translation>Verformte Probe zu %1 % über der Galerie</translation>
    </message>
    <message>
        <source>This method does not warp the probe. Choose another method to see a warp.</source>
        <translation>Dieses Verfahren verformt die Probe nicht. Wählen Sie ein anderes, um eine Verformung zu sehen.</translation>
    </message>
    <message>
        <source>No fold, heavy skew or thin support.</source>
        <translation>Keine Faltung, starke Verzerrung oder schwache Stützung.</translation>
    </message>
    <message>
        <source>Pairs: %1 · probe spanned: %2 · skew: %3 · folded: %4</source>
        <translation>Paare: %1 · Probe überspannt: %2 · Verzerrung: %3 · gefaltet: %4</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagerung</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Verformung</translation>
    </message>
    <message>
        <source>and the pairs that hold it</source>
        <translation>und die stützenden Paare</translation>
    </message>
    <message>
        <source>Learned from %1 images of %2 people.</source>
        <translation>Gelernt aus %1 Bildern von %2 Personen.</translation>
    </message>
    <message>
        <source>Makes the generic face model that is built into the program.</source>
        <translation>Erzeugt das generische Gesichtsmodell, das im Programm eingebaut ist.</translation>
    </message>
    <message>
        <source>Aligned LFW photographs, a folder a person. People with exactly two are used.</source>
        <translation>Ausgerichtete LFW-Fotos, ein Ordner je Person. Verwendet werden Personen mit genau zweien.</translation>
    </message>
    <message>
        <source>Gets the model; see resources/models in the source.</source>
        <translation>Nimmt das Modell auf; siehe resources/models im Quelltext.</translation>
    </message>
    <message>
        <source>The stored pixels of an image are damaged</source>
        <translation>Die gespeicherten Pixel eines Bildes sind beschädigt</translation>
    </message>
    <message>
        <source>Learning the texture channels</source>
        <translation>Texturkanäle werden gelernt</translation>
    </message>
    <message>
        <source>%1 is a copy of %2</source>
        <translation>%1 ist eine Kopie von %2</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>How wide a patch describes a keypoint, against the usual. A wider one is more distinctive, and more easily spoiled by a cover.</source>
        <translation>Wie breit der Bereich ist, der einen Merkmalspunkt beschreibt, im Verhältnis zum üblichen. Ein breiterer ist markanter, leidet aber eher unter einer Verdeckung.</translation>
    </message>
    <message>
        <source>Discount stray pairs</source>
        <translation>Abweichler abwerten</translation>
    </message>
    <message>
        <source>As it cools, pairs that still lie apart count less when the warp is fitted.</source>
        <translation>Beim Abkühlen zählen Paare, die noch auseinanderliegen, für die Verformung weniger.</translation>
    </message>
    <message>
        <source>%1 was enrolled with the seed %2. Another seed needs --relearn.</source>
        <translation>%1 wurde mit dem Startwert %2 registriert. Ein anderer Startwert erfordert --relearn.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be written in</source>
        <translation>%1 ist kein Ordner, in den geschrieben werden kann</translation>
    </message>
    <message>
        <source>The tables of these data sets have no row for %1</source>
        <translation>Die Tabellen dieser Datensätze haben keine Zeile für %1</translation>
    </message>
    <message>
        <source>In percent: our figure for one seed, with the paper&apos;s in brackets.</source>
        <translation>In Prozent: unser Wert für einen Startwert, der des Artikels in Klammern.</translation>
    </message>
    <message>
        <source>The project&apos;s pinned runs or its sweep are damaged.</source>
        <translation>Die angehefteten Läufe oder die Wertesuche des Projekts sind beschädigt.</translation>
    </message>
    <message>
        <source>Every value tried gives the same %1. Try another parameter, or the other goal.</source>
        <translation>Jeder geprüfte Wert ergibt dieselben %1. Versuchen Sie einen anderen Parameter oder das andere Ziel.</translation>
    </message>
    <message>
        <source>%1 (lines for %2)</source>
        <translation>%1 (Linien für %2)</translation>
    </message>
    <message>
        <source>Paired spots: %1</source>
        <translation>Gepaarte Stellen: %1</translation>
    </message>
    <message>
        <source>An image has %L1 covers, and the limit is %L2</source>
        <translation>Ein Bild hat %L1 Verdeckungen, und die Grenze ist %L2</translation>
    </message>
    <message>
        <source>Length tolerance</source>
        <translation>Längentoleranz</translation>
    </message>
    <message>
        <source>Cannot write %1: it would hold %2, and the limit is %3</source>
        <translation>%1 kann nicht geschrieben werden: Die Datei hätte %2, und die Grenze ist %3</translation>
    </message>
    <message>
        <source>In a bright cell people differ most from one another, compared with how much each one&apos;s own photographs differ.</source>
        <translation>In einer hellen Zelle unterscheiden sich Personen am stärksten, gemessen daran, wie sehr sich ihre eigenen Fotos unterscheiden.</translation>
    </message>
    <message>
        <source>The gallery&apos;s mean face</source>
        <translation>Mittleres Galeriegesicht</translation>
    </message>
    <message>
        <source>What tells them apart</source>
        <translation>Was sie unterscheidet</translation>
    </message>
</context>
<context>
    <name>partface::WarpView</name>
    <message>
        <source>Warp</source>
        <translation>Verformung</translation>
    </message>
    <message>
        <source>B: swipe, blend or blink · Left, right: mix · + − 0: zoom</source>
        <translation>B: wischen, mischen oder blinken · Links, rechts: Anteil · + − 0: Zoom</translation>
    </message>
</context>
<context>
    <name>partface::Workspace</name>
    <message>
        <source>An enrolled gallery cannot be changed here. Open its folder of photographs instead.</source>
        <translation>Eine registrierte Galerie lässt sich hier nicht ändern. Öffnen Sie stattdessen ihren Fotoordner.</translation>
    </message>
    <message>
        <source>Estimating intervals</source>
        <translation>Intervalle werden geschätzt</translation>
    </message>
    <message>
        <source>Relearn</source>
        <translation>Neu lernen</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin run</source>
        <translation>Lauf lösen</translation>
    </message>
</context>
</TS>
