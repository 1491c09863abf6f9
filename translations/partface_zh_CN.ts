<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>partface::Analysis</name>
    <message>
        <source>Estimating intervals</source>
        <translation>正在估计置信区间</translation>
    </message>
    <message>
        <source>Scoring every probe</source>
        <translation>正在为所有查询图像评分</translation>
    </message>
    <message>
        <source>Ranking the candidates</source>
        <translation>正在为候选人排序</translation>
    </message>
    <message>
        <source>Comparing the pair</source>
        <translation>正在比对图像对</translation>
    </message>
    <message>
        <source>Preparing the gallery</source>
        <translation>正在准备注册集</translation>
    </message>
    <message>
        <source>Reading the gallery</source>
        <translation>正在读取注册集</translation>
    </message>
    <message>
        <source>Open a gallery: a folder of the people to search among.</source>
        <translation>请打开注册集：存放待检索人员照片的文件夹。</translation>
    </message>
    <message>
        <source>Add a probe: an image of the face to look for.</source>
        <translation>请添加查询图像：要查找的人脸图像。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
</context>
<context>
    <name>partface::AnnealingPage</name>
    <message>
        <source>Annealing</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图匹配</translation>
    </message>
    <message>
        <source>The keypoints round each eye, the nose and the mouth are matched region by region, and the regions vote. Drag a landmark to move it.</source>
        <translation>双眼、鼻子和嘴周围的关键点按区域分别匹配，再由各区域投票。拖动基准点可调整其位置。</translation>
    </message>
    <message>
        <source>Move landmark</source>
        <translation>移动基准点</translation>
    </message>
    <message>
        <source>The probe is warped onto the gallery face step by step, while loose pairings harden or drop out. Press play to watch it.</source>
        <translation>查询图像逐步形变并对齐到注册人脸，松散的配对随之确定或被剔除。按播放键即可观看。</translation>
    </message>
</context>
<context>
    <name>partface::AnnealingView</name>
    <message>
        <source>Annealing</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>Left, right: step · Up, down: next point · Shift+arrows: matrix cell · + − 0: zoom</source>
        <translation>左、右：单步 · 上、下：下一个点 · Shift+方向键：矩阵元素 · + − 0：缩放</translation>
    </message>
    <message>
        <source>This method does not anneal. Choose another method to watch an alignment.</source>
        <translation>此方法不使用退火。要观看对齐过程，请选择其他方法。</translation>
    </message>
    <message>
        <source>The terms of the energy that the annealing lowers. Drag to move through the iterations.
As the temperature falls, pairing turns from soft to firm. As the stiffness falls, the warp may bend more. Matched is the sum of the pairs&apos; weights.</source>
        <translation>退火所降低的能量的各项。拖动可浏览各次迭代。
温度越低，配对越由软变硬；刚度越低，形变越可弯曲。“已匹配”是各点对的权重之和。</translation>
    </message>
    <message>
        <source>Probe keypoint %1 with gallery keypoint %2: weight %3</source>
        <translation>查询关键点 %1 与注册关键点 %2：权重 %3</translation>
    </message>
    <message>
        <source>Probe keypoint %1 as an outlier: weight %2</source>
        <translation>查询关键点 %1 作为外点：权重 %2</translation>
    </message>
    <message>
        <source>Gallery keypoint %1 as an outlier: weight %2</source>
        <translation>注册关键点 %1 作为外点：权重 %2</translation>
    </message>
    <message>
        <source>This pair was aligned without annealing: too few spots matched, or the method and its settings leave it out. The Evidence page shows how it scored.</source>
        <translation>这一对未经退火即已对齐：匹配的位置太少，或该方法及其设置不使用退火。“证据”页显示其得分情况。</translation>
    </message>
</context>
<context>
    <name>partface::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>This whole file is machine-translated. No native speaker has checked it.</translatorcomment>
        <translation>语言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>partface::AxisChooser</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>No second parameter</source>
        <translation>无第二个参数</translation>
    </message>
</context>
<context>
    <name>partface::CandidateStrip</name>
    <message>
        <source>Candidates</source>
        <translation>候选人</translation>
    </message>
    <message>
        <source>Choose among %1 faces…</source>
        <translation>从 %1 张人脸中选择…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>Match: %1</source>
        <translation>匹配：%1</translation>
    </message>
    <message>
        <source>Closest: %1</source>
        <translation>最接近：%1</translation>
    </message>
    <message>
        <source>No comparison gave a distance: %1.</source>
        <translation>所有比对均未得出距离：%1。</translation>
    </message>
    <message>
        <source>Nobody is within the threshold of %1.</source>
        <translation>无人在阈值 %1 之内。</translation>
    </message>
    <message>
        <source>The true person comes first.</source>
        <translation>真实身份排名第一。</translation>
    </message>
    <message>
        <source>The true person, %1, is at rank %2.</source>
        <translation>真实身份 %1 排名第 %2。</translation>
    </message>
    <message>
        <source>The true person, %1, is not among the candidates.</source>
        <translation>真实身份 %1 不在候选人之列。</translation>
    </message>
    <message>
        <source>no distance</source>
        <translation>无距离</translation>
    </message>
    <message>
        <source>true</source>
        <translation>本人</translation>
    </message>
    <message>
        <source>Rank %1: %2, the true person
%3
Distance: %4</source>
        <translation>第 %1 名：%2，真实身份
%3
距离：%4</translation>
    </message>
    <message>
        <source>Rank %1: %2
%3
Distance: %4</source>
        <translation>第 %1 名：%2
%3
距离：%4</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Set the true person beside the one who came first</source>
        <translation>将真实身份与排名第一的人并排显示</translation>
    </message>
    <message>
        <source>The gallery&apos;s people appear here, closest first.</source>
        <translation>注册集中的人员将显示在这里，最接近的排在最前。</translation>
    </message>
</context>
<context>
    <name>partface::CaseStrip</name>
    <message>
        <source>Use threshold</source>
        <translation>采用此阈值</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Probes by the rank of their true person</source>
        <translation>按真实身份的排名列出查询图像</translation>
    </message>
    <message>
        <source>Different people, accepted</source>
        <translation>不同的人，却被接受</translation>
    </message>
    <message>
        <source>The same person, rejected</source>
        <translation>同一个人，却被拒绝</translation>
    </message>
    <message>
        <source>First now, and not in the pinned run</source>
        <translation>现在排第一，在固定的结果中则不是</translation>
    </message>
    <message>
        <source>First in the pinned run, and not now</source>
        <translation>在固定的结果中排第一，现在则不是</translation>
    </message>
    <message>
        <source>Name a match only when it is within this distance</source>
        <translation>仅在此距离之内才判为匹配</translation>
    </message>
    <message>
        <source>Finding the cases</source>
        <translation>正在查找案例</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 被认作 %2</translation>
    </message>
    <message>
        <source>rank %1 to %2</source>
        <translation>第 %1 名变为第 %2 名</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>Probe: %1 (%2)
Gallery: %3 (%4)
Distance: %5</source>
        <translation>查询图像：%1（%2）
注册图像：%3（%4）
距离：%5</translation>
    </message>
    <message>
        <source>Each probe is beside its true person. Click a pair to open it.</source>
        <translation>每幅查询图像旁是其真实身份。单击图像对即可打开。</translation>
    </message>
    <message>
        <source>Up to a distance of %1, %2 of false pairs are accepted and %3 of true pairs are rejected.</source>
        <translation>以距离 %1 为上限时，%2 的异人对被接受，%3 的同人对被拒绝。</translation>
    </message>
    <message>
        <source>Against “%1”, the difference may well be noise (p = %2).</source>
        <translation>与“%1”相比，差异很可能只是随机波动（p = %2）。</translation>
    </message>
    <message>
        <source>Better than “%1”, and unlikely to be noise (p = %2).</source>
        <translation>优于“%1”，且不太可能是随机波动（p = %2）。</translation>
    </message>
    <message>
        <source>Worse than “%1”, and unlikely to be noise (p = %2).</source>
        <translation>劣于“%1”，且不太可能是随机波动（p = %2）。</translation>
    </message>
    <message>
        <source>Rank %1: %2</source>
        <translation>第 %1 名：%2</translation>
    </message>
    <message>
        <source>Not first: %1</source>
        <translation>未排第一：%1</translation>
    </message>
    <message>
        <source>False matches: %1</source>
        <translation>错误匹配：%1</translation>
    </message>
    <message>
        <source>False non-matches: %1</source>
        <translation>错误不匹配：%1</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>由错变对：%1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>由对变错：%1</translation>
    </message>
    <message>
        <source>Set threshold</source>
        <translation>设置阈值</translation>
    </message>
    <message>
        <source>No probe has its true person at that rank.</source>
        <translation>没有查询图像的真实身份位于该名次。</translation>
    </message>
    <message>
        <source>Every probe has its true person first.</source>
        <translation>每张查询图像的真实身份都排在第一。</translation>
    </message>
    <message>
        <source>No false pair is accepted at this threshold.</source>
        <translation>在此阈值下没有异人对被接受。</translation>
    </message>
    <message>
        <source>No true pair is rejected at this threshold.</source>
        <translation>在此阈值下没有同人对被拒绝。</translation>
    </message>
    <message>
        <source>No probe has moved up to first.</source>
        <translation>没有查询图像升至第一名。</translation>
    </message>
    <message>
        <source>No probe has lost first place.</source>
        <translation>没有查询图像失去第一名。</translation>
    </message>
</context>
<context>
    <name>partface::CompareMenu</name>
    <message>
        <source>Compare &amp;With</source>
        <translation>对比(&amp;W)</translation>
    </message>
    <message>
        <source>Scores (*.csv *.txt)</source>
        <translation>分数文件 (*.csv *.txt)</translation>
    </message>
    <message>
        <source>A &amp;Score File…</source>
        <translation>分数文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Import scores</source>
        <translation>导入分数</translation>
    </message>
    <message>
        <source>Py&amp;EER&apos;s Two Score Files…</source>
        <translation>PyEER 的两个分数文件(&amp;E)…</translation>
    </message>
    <message>
        <source>First, the scores of true pairs</source>
        <translation>先选择同人对的分数</translation>
    </message>
    <message>
        <source>Now the scores of false pairs</source>
        <translation>再选择异人对的分数</translation>
    </message>
    <message>
        <source>A List of &amp;Pairs…</source>
        <translation>图像对列表(&amp;P)…</translation>
    </message>
    <message>
        <source>Verify a list of pairs</source>
        <translation>验证图像对列表</translation>
    </message>
    <message>
        <source>Pairs (*.csv *.txt)</source>
        <translation>图像对 (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Comparing methods needs a loaded gallery and probes whose people are known.</source>
        <translation>对比方法需要已加载的注册集和身份已知的查询图像。</translation>
    </message>
    <message>
        <source>Scoring every probe</source>
        <translation>正在为所有查询图像评分</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>正在读取分数</translation>
    </message>
    <message>
        <source>Are the scores in %1 distances?</source>
        <translation>%1 中的分数是距离吗？</translation>
    </message>
    <message>
        <source>True pairs score lower there than false ones. Read as similarities, their curve would be upside down.</source>
        <translation>其中同人对的分数低于异人对。若按相似度读取，曲线将会颠倒。</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Similarities</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Reading the pairs</source>
        <translation>正在读取图像对</translation>
    </message>
    <message>
        <source>Where are the images of these pairs?</source>
        <translation>这些图像对的图像在哪里？</translation>
    </message>
    <message>
        <source>Unreadable files, whose pairs count as failed: %1</source>
        <translation>无法读取的文件（其图像对计为失败）：%1</translation>
    </message>
</context>
<context>
    <name>partface::CoverageView</name>
    <message>
        <source>Accuracy under cover</source>
        <translation>遮挡下的准确率</translation>
    </message>
    <message>
        <source>Plot accuracy against the share covered to see how much occlusion the method survives.</source>
        <translation>绘制准确率随遮挡比例变化的曲线，查看此方法能承受多大的遮挡。</translation>
    </message>
</context>
<context>
    <name>partface::CurveView</name>
    <message>
        <source>Evaluate labelled probes against a gallery to see this curve.</source>
        <translation>用注册集评估带标签的查询图像后，即可看到此曲线。</translation>
    </message>
    <message>
        <source>Rank curve</source>
        <translation>排名曲线</translation>
    </message>
    <message>
        <source>Score histogram</source>
        <translation>分数直方图</translation>
    </message>
    <message>
        <source>Error curve</source>
        <translation>错误率曲线</translation>
    </message>
    <message>
        <source>Arrows: choose a rank</source>
        <translation>方向键：选择排名</translation>
    </message>
    <message>
        <source>Arrows: move the threshold (Shift: faster)</source>
        <translation>方向键：移动阈值（Shift：加速）</translation>
    </message>
    <message>
        <source>This curve needs strangers too. Add labelled probes of people who are not in the gallery.</source>
        <translation>此曲线还需要陌生人。请添加不在注册集中的人员的带标签查询图像。</translation>
    </message>
    <message>
        <source>This curve needs ranks. Add labelled probes of people who are in the gallery.</source>
        <translation>此曲线需要排名。请添加注册集中人员的带标签查询图像。</translation>
    </message>
    <message>
        <source>This curve needs pairs of the same person and of different people. Add labelled probes, and a gallery of at least two people.</source>
        <translation>此曲线需要同人对和异人对。请添加带标签的查询图像，以及至少含两人的注册集。</translation>
    </message>
</context>
<context>
    <name>partface::EditCanvas</name>
    <message>
        <source>Choose a probe to crop it or to cover parts of it.</source>
        <translation>选择一幅查询图像，以裁剪或局部遮挡。</translation>
    </message>
    <message>
        <source>Probe being edited</source>
        <translation>正在编辑的查询图像</translation>
    </message>
    <message>
        <source>Arrows: move · Shift+arrows: paint · Del: remove</source>
        <translation>方向键：移动 · Shift+方向键：涂抹 · Del：移除</translation>
    </message>
    <message>
        <source>Arrows: move · Shift+arrows: resize · Del: remove</source>
        <translation>方向键：移动 · Shift+方向键：调整大小 · Del：移除</translation>
    </message>
    <message>
        <source>Drag to paint a cover.</source>
        <translation>拖动以涂抹遮挡。</translation>
    </message>
    <message>
        <source>Click to place it. Drag it, or a corner.</source>
        <translation>单击以放置。可拖动它或它的一角。</translation>
    </message>
    <message>
        <source>Drag the box, a corner, or the round handle.</source>
        <translation>拖动方框、方框的角或圆形手柄。</translation>
    </message>
    <message>
        <source>Drag a box to keep only that part.</source>
        <translation>拖出一个方框，只保留框内部分。</translation>
    </message>
</context>
<context>
    <name>partface::EvaluationPage</name>
    <message>
        <source>ROC and DET</source>
        <translation>ROC 与 DET</translation>
    </message>
    <message>
        <source>CMC</source>
        <translation>CMC</translation>
    </message>
    <message>
        <source>Score histogram</source>
        <translation>分数直方图</translation>
    </message>
    <message>
        <source>Open-set curve</source>
        <translation>开集曲线</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>固定结果</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Every probe against the gallery. Drag the threshold or click a rank to see the probes behind it.</source>
        <translation>将每幅查询图像与注册集比对。拖动阈值或单击某个排名，可查看相应的查询图像。</translation>
    </message>
    <message>
        <source>No probe has a person, so there is nothing to evaluate. Add a folder with one subfolder a person, or choose Set Person in the Edit menu.</source>
        <translation>所有查询图像都没有身份，因此无法评估。请添加每人一个子文件夹的文件夹，或在“编辑”菜单中选择“设置身份”。</translation>
    </message>
    <message>
        <source>Scoring every probe…</source>
        <translation>正在为所有查询图像评分…</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>ROC, linear axis</source>
        <translation>ROC，线性坐标</translation>
    </message>
    <message>
        <source>DET</source>
        <translation>DET</translation>
    </message>
    <message>
        <source>Score matrix</source>
        <translation>分数矩阵</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>统计方式</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>按人</translation>
    </message>
    <message>
        <source>By image</source>
        <translation>按图像</translation>
    </message>
    <message>
        <source>Keep these curves, to see whether a change helps</source>
        <translation>保留这些曲线，以便查看改动是否有效</translation>
    </message>
    <message>
        <source>Drop the pinned run that is selected in the table, or else the newest</source>
        <translation>移除表中选中的固定结果；若未选中，则移除最新的一个</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare each probe with each person&apos;s closest image, or with every image. It is fixed while a run is pinned.</source>
        <translation>将每幅查询图像与每人最接近的图像比对，或与每幅图像比对。存在固定的结果时不可更改。</translation>
    </message>
</context>
<context>
    <name>partface::EvidencePage</name>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>What spoke for this match and what spoke against it.</source>
        <translation>哪些因素支持这次匹配，哪些因素反对。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>形变</translation>
    </message>
    <message>
        <source>The warped probe over the gallery face. Do the features line up?</source>
        <translation>形变后的查询图像叠加在注册人脸上。五官是否对齐？</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>竞争者</translation>
    </message>
    <message>
        <source>The true person beside the closest other person, and what decided.</source>
        <translation>并列显示真实身份与最接近的其他人，以及决定结果的因素。</translation>
    </message>
    <message>
        <source>Comparing the true person and the rival</source>
        <translation>正在比较真实身份与竞争者</translation>
    </message>
    <message>
        <source>This needs a probe whose person is in the gallery, along with someone else. To say who a probe is, choose Set Person in the Edit menu.</source>
        <translation>这需要一幅查询图像，其本人在注册集中，且注册集中还有其他人。要指明查询图像是谁，请在“编辑”菜单中选择“设置身份”。</translation>
    </message>
</context>
<context>
    <name>partface::EvidenceView</name>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Arrows: next cell · Esc: none · + − 0: zoom</source>
        <translation>方向键：下一个单元 · Esc：取消选择 · + − 0：缩放</translation>
    </message>
</context>
<context>
    <name>partface::ExportDialog</name>
    <message>
        <source>mm</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>Fit the &amp;height to the figure</source>
        <translation>高度适应插图(&amp;H)</translation>
    </message>
    <message>
        <source>Draw the &amp;overlays</source>
        <translation>绘制叠加标记(&amp;O)</translation>
    </message>
    <message>
        <source>Export a figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>For PNG files and the clipboard</source>
        <translation>用于 PNG 文件和剪贴板</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>插图(&amp;F)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>H&amp;eight</source>
        <translation>高度(&amp;E)</translation>
    </message>
    <message>
        <source>Fo&amp;nt size</source>
        <translation>字号(&amp;N)</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>格式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>分辨率(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>As an image, %1 × %2 pixels.</source>
        <translation>作为图像时为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存插图</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Copied, as an image and as SVG.</source>
        <translation>已复制为图像和 SVG。</translation>
    </message>
</context>
<context>
    <name>partface::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>插图(&amp;F)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export this page as a figure</source>
        <translation>将此页导出为插图</translation>
    </message>
    <message>
        <source>&amp;Animation of This Pair…</source>
        <translation>此图像对的动画(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Trace of This Pair…</source>
        <translation>此图像对的迭代记录(&amp;T)…</translation>
    </message>
    <message>
        <source>Report of This &amp;Pair…</source>
        <translation>此图像对的报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>分数(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Curves…</source>
        <translation>曲线(&amp;C)…</translation>
    </message>
    <message>
        <source>Report of the &amp;Evaluation…</source>
        <translation>评估报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Enrolled &amp;Gallery…</source>
        <translation>注册集文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Export animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Animation (*.gif)</source>
        <translation>动画 (*.gif)</translation>
    </message>
    <message>
        <source>Numbered frames (*.png)</source>
        <translation>编号的帧序列 (*.png)</translation>
    </message>
    <message>
        <source>Numbered frames (*.svg)</source>
        <translation>编号的帧序列 (*.svg)</translation>
    </message>
    <message>
        <source>Numbered frames (*.pdf)</source>
        <translation>编号的帧序列 (*.pdf)</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>导出迭代记录</translation>
    </message>
    <message>
        <source>Every iteration (*.json)</source>
        <translation>全部迭代 (*.json)</translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation>导出分数</translation>
    </message>
    <message>
        <source>bob&apos;s CSV (*.csv)</source>
        <translation>bob 的 CSV (*.csv)</translation>
    </message>
    <message>
        <source>Two columns (*.txt)</source>
        <translation>两列 (*.txt)</translation>
    </message>
    <message>
        <source>Four columns (*.txt)</source>
        <translation>四列 (*.txt)</translation>
    </message>
    <message>
        <source>Five columns (*.txt)</source>
        <translation>五列 (*.txt)</translation>
    </message>
    <message>
        <source>PyEER&apos;s two files (*.txt)</source>
        <translation>PyEER 的两个文件 (*.txt)</translation>
    </message>
    <message>
        <source>Export curves</source>
        <translation>导出曲线</translation>
    </message>
    <message>
        <source>Export enrolled gallery</source>
        <translation>导出注册集文件</translation>
    </message>
    <message>
        <source>Enrolled gallery (*.%1)</source>
        <translation>注册集文件 (*.%1)</translation>
    </message>
    <message>
        <source>There is nothing of that kind to export yet.</source>
        <translation>目前还没有此类内容可导出。</translation>
    </message>
    <message>
        <source>That result is from older settings. Export it once it is up to date.</source>
        <translation>该结果来自旧的设置。请待其更新后再导出。</translation>
    </message>
    <message>
        <source>Save the project first, and the export records the command that makes it again.</source>
        <translation>先保存项目，导出的文件便会记录可重新生成它的命令。</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>partface::FaceDialog</name>
    <message>
        <source>Choose the face in %1</source>
        <translation>选择 %1 中的人脸</translation>
    </message>
    <message>
        <source>Find it automatically</source>
        <translation>自动查找</translation>
    </message>
    <message>
        <source>Use the whole image</source>
        <translation>使用整幅图像</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>正在检测人脸…</translation>
    </message>
    <message>
        <source>Choose face</source>
        <translation>选择人脸</translation>
    </message>
</context>
<context>
    <name>partface::FigureView</name>
    <message>
        <source>Zoom %1%. Press 0 to fit</source>
        <translation>缩放 %1%。按 0 适应窗口</translation>
    </message>
</context>
<context>
    <name>partface::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About partface</source>
        <translation>关于 partface(&amp;A)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About partface</source>
        <translation>关于 partface</translation>
    </message>
    <message>
        <source>partface %1 shows why a partial or covered face does or does not match.</source>
        <translation>partface %1 展示局部或被遮挡的人脸为何匹配或不匹配。</translation>
    </message>
    <message>
        <source>It is a research tool: its scores alone are no ground for a decision about a person.

The sample faces are from AT&amp;T Laboratories Cambridge. The program is free software under the GNU General Public License, version 3 or later.</source>
        <translation>这是一款研究工具：不能仅凭其分数对任何人作出决定。

示例人脸来自 AT&amp;T Laboratories Cambridge。本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。</translation>
    </message>
    <message>
        <source>In a picture or plot</source>
        <translation>在图像或图表中</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the pick, cursor or threshold</source>
        <translation>移动选中项、光标或阈值</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open or adopt the pick</source>
        <translation>打开或采用选中项</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Drop the pick</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Zoom in, out, to fit</source>
        <translation>放大、缩小、适应窗口</translation>
    </message>
    <message>
        <source>Kept, outlier, rejected pairs</source>
        <translation>保留的、外点的、被拒绝的点对</translation>
    </message>
    <message>
        <source>Swipe, blend or blink</source>
        <translation>卷帘、混合或闪烁</translation>
    </message>
    <message>
        <source>Next landmark, cover or face</source>
        <translation>下一个基准点、遮挡或人脸</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back, forward</source>
        <translation>后退、前进一步</translation>
    </message>
    <message>
        <source>Home  End</source>
        <translation>Home  End</translation>
    </message>
    <message>
        <source>First, last step</source>
        <translation>第一步、最后一步</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>注册集</translation>
    </message>
    <message>
        <source>The photographs of known people.</source>
        <translation>已知人员的照片。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>查询图像</translation>
    </message>
    <message>
        <source>A face to look for among them. Its true person is known from its folder or its name.</source>
        <translation>要在其中查找的人脸。其真实身份由所在文件夹或文件名得知。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>How unlike two faces are. Lower is closer, and each method has its own scale.</source>
        <translation>两张人脸的差异程度。越小越接近，每种方法各有自己的尺度。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>The true person&apos;s place among the candidates. A probe fails when it is not 1.</source>
        <translation>真实身份在候选人中的名次。不为 1 即为识别失败。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The largest distance that is named as a match.</source>
        <translation>仍判为匹配的最大距离。</translation>
    </message>
    <message>
        <source>Keypoint</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>A spot on a face, with a description of what lies round it.</source>
        <translation>人脸上的一个位置，以及对其周围的描述。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>A small square of the face that is compared by itself, so that a cover spoils only some.</source>
        <translation>人脸上单独比较的小方块，因此遮挡只影响其中一部分。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>形变</translation>
    </message>
    <message>
        <source>The turn, scale and bend that lay the probe on the gallery face.</source>
        <translation>把查询图像叠合到注册人脸上的旋转、缩放和弯曲。</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>Finding the warp and the pairs together: loosely at first, and ever more firmly.</source>
        <translation>同时求解形变和点对：起初宽松，随后越来越严格。</translation>
    </message>
    <message>
        <source>Metric learned extended robust point matching, the method of Weng and others.</source>
        <translation>度量学习扩展鲁棒点匹配，即 Weng 等人的方法。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>False match rate: the share of pairs of different people that the threshold accepts.</source>
        <translation>错误匹配率：异人对中被阈值接受的比例。</translation>
    </message>
    <message>
        <source>False non-match rate: the share of pairs of the same person that it rejects.</source>
        <translation>错误不匹配率：同人对中被阈值拒绝的比例。</translation>
    </message>
    <message>
        <source>Equal error rate: where false matches and false non-matches are equally likely.</source>
        <translation>等错误率：错误匹配率与错误不匹配率相等时的错误率。</translation>
    </message>
    <message>
        <source>The two rates against each other as the threshold moves.</source>
        <translation>阈值变化时这两种错误率之间的关系。</translation>
    </message>
    <message>
        <source>The share of probes whose true person is at each rank or better.</source>
        <translation>真实身份位于各名次或更靠前的查询图像所占比例。</translation>
    </message>
    <message>
        <source>In a search that includes strangers: the share of them who are named, and of known people who are missed.</source>
        <translation>在含陌生人的检索中：陌生人被误认的比例，以及已知人员被漏识的比例。</translation>
    </message>
    <message>
        <source>Pinned run</source>
        <translation>固定的结果</translation>
    </message>
    <message>
        <source>An evaluation that is kept, to see whether a change helps.</source>
        <translation>保留下来的一次评估，用于查看更改是否有效。</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>From older settings or images.</source>
        <translation>来自较早的设置或图像。</translation>
    </message>
</context>
<context>
    <name>partface::ImagePanel</name>
    <message>
        <source>The true person is at rank %1</source>
        <translation>真实身份排名第 %1</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>查询图像</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>注册集</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find a probe</source>
        <translation>查找查询图像</translation>
    </message>
    <message>
        <source>Find in the gallery</source>
        <translation>在注册集中查找</translation>
    </message>
    <message>
        <source>Set &amp;Person…</source>
        <translation>设置身份(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose &amp;Face…</source>
        <translation>选择人脸(&amp;F)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>没有此名称的条目。</translation>
    </message>
    <message>
        <source>Drop the faces to look for here.</source>
        <translation>将要查找的人脸拖放到此处。</translation>
    </message>
    <message>
        <source>Drop a folder of known people here.</source>
        <translation>将已知人员的文件夹拖放到此处。</translation>
    </message>
    <message>
        <source>People: %1. Images: %2.</source>
        <translation>共 %1 人，%2 幅图像。</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Also in the gallery: %1</source>
        <translation>同时在注册集中：%1</translation>
    </message>
    <message>
        <source>The probe %1 is the gallery image %2, so the two are not compared in the evaluation.</source>
        <translation>查询图像 %1 就是注册图像 %2，因此评估时不比对这两者。</translation>
    </message>
    <message>
        <source>Set person</source>
        <translation>设置身份</translation>
    </message>
    <message>
        <source>Who is in the selected images?</source>
        <translation>所选图像中的人是谁？</translation>
    </message>
    <message>
        <source>Every gallery image needs a person.</source>
        <translation>每幅注册图像都必须有身份。</translation>
    </message>
    <message>
        <source>Remove images</source>
        <translation>移除图像</translation>
    </message>
    <message>
        <source>%1 shows several faces, and the largest is used. Choose Face picks another.</source>
        <translation>%1 中有多张人脸，已使用最大的一张。可通过“选择人脸”改选其他人脸。</translation>
    </message>
    <message>
        <source>Several faces: %1</source>
        <translation>含多张人脸：%1</translation>
    </message>
    <message>
        <source>Show only the probes whose true person does not come first</source>
        <translation>只显示真实身份未排在第一的查询图像</translation>
    </message>
    <message>
        <source>Every probe has its true person first.</source>
        <translation>每张查询图像的真实身份都排在第一。</translation>
    </message>
    <message>
        <source>Only the failures: %1</source>
        <translation>仅显示失败项：%1</translation>
    </message>
</context>
<context>
    <name>partface::ImportActions</name>
    <message>
        <source>Open &amp;Gallery…</source>
        <translation>打开注册集(&amp;G)…</translation>
    </message>
    <message>
        <source>Open a folder of known people</source>
        <translation>打开已知人员的文件夹</translation>
    </message>
    <message>
        <source>Open Gallery &amp;File…</source>
        <translation>打开注册集文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Open gallery file</source>
        <translation>打开注册集文件</translation>
    </message>
    <message>
        <source>Enrolled gallery or list of images (*.%1 *.csv)</source>
        <translation>注册集文件或图像列表 (*.%1 *.csv)</translation>
    </message>
    <message>
        <source>Add &amp;Probes…</source>
        <translation>添加查询图像(&amp;P)…</translation>
    </message>
    <message>
        <source>Add probes</source>
        <translation>添加查询图像</translation>
    </message>
    <message>
        <source>Images or a list of them (%1)</source>
        <translation>图像或图像列表 (%1)</translation>
    </message>
    <message>
        <source>Add Probe Fol&amp;der…</source>
        <translation>添加查询图像文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Add a folder of probes</source>
        <translation>添加查询图像文件夹</translation>
    </message>
    <message>
        <source>Open gallery</source>
        <translation>打开注册集</translation>
    </message>
    <message>
        <source>Open a folder of the people to search among</source>
        <translation>打开存放待检索人员照片的文件夹</translation>
    </message>
    <message>
        <source>Add images of the faces to look for</source>
        <translation>添加要查找的人脸图像</translation>
    </message>
    <message>
        <source>Looking for images</source>
        <translation>正在查找图像</translation>
    </message>
    <message>
        <source>Files passed over: %1</source>
        <translation>已略过的文件：%1</translation>
    </message>
    <message>
        <source>Opening the gallery</source>
        <translation>正在打开注册集</translation>
    </message>
    <message>
        <source>Add to gallery</source>
        <translation>添加到注册集</translation>
    </message>
</context>
<context>
    <name>partface::ImportDialog</name>
    <message>
        <source>This person&apos;s images</source>
        <translation>此人的图像</translation>
    </message>
    <message>
        <source>Who was found in %1</source>
        <translation>在 %1 中找到的人员</translation>
    </message>
    <message>
        <source>The gallery</source>
        <translation>注册集</translation>
    </message>
    <message>
        <source>More gallery images</source>
        <translation>追加的注册图像</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>查询图像</translation>
    </message>
    <message>
        <source>&amp;Use as:</source>
        <translation>用作(&amp;U)：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Subfolders</source>
        <translation>子文件夹</translation>
    </message>
    <message>
        <source>File names</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>&amp;Names from:</source>
        <translation>姓名来源(&amp;N)：</translation>
    </message>
    <message>
        <source>People found</source>
        <translation>找到的人员</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>&amp;Set person…</source>
        <translation>设置身份(&amp;S)…</translation>
    </message>
    <message>
        <source>Double-click a name to correct it, or select images and set their person. No file is changed.</source>
        <translation>双击姓名可更正，也可选中图像后设置其身份。不会改动任何文件。</translation>
    </message>
    <message>
        <source>Files passed over: %1</source>
        <translation>已略过的文件：%1</translation>
    </message>
    <message>
        <source>People: %1. Images: %2.</source>
        <translation>共 %1 人，%2 幅图像。</translation>
    </message>
    <message>
        <source>With no person, so identified but not evaluated: %1.</source>
        <translation>没有身份，因此只识别、不评估：%1。</translation>
    </message>
    <message>
        <source>With no person, so left out until you name one: %1.</source>
        <translation>没有身份，在您指定之前暂不使用：%1。</translation>
    </message>
    <message>
        <source>Set person</source>
        <translation>设置身份</translation>
    </message>
    <message>
        <source>Who is in these images?</source>
        <translation>这些图像中的人是谁？</translation>
    </message>
</context>
<context>
    <name>partface::KeypointInspector</name>
    <message>
        <source>Keypoint inspector</source>
        <translation>关键点检查器</translation>
    </message>
    <message>
        <source>The keypoint that you click is explained here.</source>
        <translation>单击关键点后，此处会显示其说明。</translation>
    </message>
</context>
<context>
    <name>partface::KeypointsView</name>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Arrows: next keypoint · Esc: none · + − 0: zoom · Ctrl+arrows: pan</source>
        <translation>方向键：下一个关键点 · Esc：取消选择 · + − 0：缩放 · Ctrl+方向键：平移</translation>
    </message>
    <message>
        <source>Probe keypoint %1: %2 pixels across, turned %3°
%4</source>
        <translation>查询关键点 %1：直径 %2 像素，方向 %3°
%4</translation>
    </message>
</context>
<context>
    <name>partface::LearningView</name>
    <message>
        <source>Metric learning</source>
        <translation>度量学习</translation>
    </message>
    <message>
        <source>Arrows: another image</source>
        <translation>方向键：切换图像</translation>
    </message>
    <message>
        <source>Open a gallery and choose a method that learns to see what it learned.</source>
        <translation>打开注册集并选择一种会学习的方法，即可查看其学习结果。</translation>
    </message>
</context>
<context>
    <name>partface::ListingModel</name>
    <message>
        <source>(no person)</source>
        <translation>（无身份）</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>partface::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Save Settings as Preset…</source>
        <translation>将设置保存为预设(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete Preset…</source>
        <translation>删除预设(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next Probe</source>
        <translation>下一幅查询图像(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Probe</source>
        <translation>上一幅查询图像(&amp;P)</translation>
    </message>
    <message>
        <source>Next Pan&amp;el</source>
        <translation>下一个面板(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hide Overlays</source>
        <translation>隐藏叠加标记(&amp;H)</translation>
    </message>
    <message>
        <source>P&amp;anels</source>
        <translation>面板(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
</context>
<context>
    <name>partface::MatchesPage</name>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>点对</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>The distinctive spots of each face, with their size and direction. Click one.</source>
        <translation>每张人脸上的显著位置及其大小和方向。请单击查看。</translation>
    </message>
    <message>
        <source>Spots that look alike on both faces. Click one to see what became of it.</source>
        <translation>两张人脸上相似的位置。点击其中一个可查看其结果。</translation>
    </message>
</context>
<context>
    <name>partface::MatchesView</name>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Arrows: next pair · Esc: none · K, O, R: kept, outliers, rejected · + − 0: zoom</source>
        <translation>方向键：下一个点对 · Esc：取消选择 · K、O、R：保留、外点、拒绝 · + − 0：缩放</translation>
    </message>
</context>
<context>
    <name>partface::MethodBar</name>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Change method</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>Save preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>A name for the present method and settings:</source>
        <translation>为当前的方法和设置命名：</translation>
    </message>
    <message>
        <source>First choose one of your own presets in the tool bar.</source>
        <translation>请先在工具栏中选择一个您自己的预设。</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>要删除预设“%1”吗？</translation>
    </message>
    <message>
        <source>The present settings stay as they are.</source>
        <translation>当前设置将保持不变。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The preset “%1” does not fit this version of partface.</source>
        <translation>预设“%1”不适用于此版本的 partface。</translation>
    </message>
    <message>
        <source>Choose preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>partface::MetricsModel</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Under each figure is its 95% interval, from a bootstrap over people.</source>
        <translation>每个数值下方是其 95% 置信区间，由按人重采样的自助法得出。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>stale: from older settings</source>
        <translation>已过时：来自旧的设置</translation>
    </message>
    <message>
        <source>present settings</source>
        <translation>当前设置</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Comparisons that gave no distance. They rank last and are never accepted.</source>
        <translation>未得出距离的比对。它们排在最后，且永远不会被接受。</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>The share of probes whose true person is at rank %1 or better.</source>
        <translation>真实身份排在前 %1 名的查询图像所占的比例。</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rank-%1</translation>
    </message>
    <message>
        <source>EER</source>
        <translation>EER</translation>
    </message>
    <message>
        <source>Equal error rate: where false matches and false non-matches are equally likely.</source>
        <translation>等错误率：错误匹配率与错误不匹配率相等时的错误率。</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Area under the ROC: the chance that the same person is closer than another.</source>
        <translation>ROC 曲线下面积：本人比他人更接近的概率。</translation>
    </message>
    <message>
        <source>d′</source>
        <translation>d′</translation>
    </message>
    <message>
        <source>How many standard deviations lie between the same person&apos;s scores and other people&apos;s.</source>
        <translation>同人分数与异人分数相隔多少个标准差。</translation>
    </message>
    <message>
        <source>FNMR@%1%</source>
        <translation>FNMR@%1%</translation>
    </message>
    <message>
        <source>The share of true pairs rejected when at most %1% of false pairs are accepted.</source>
        <translation>至多接受 %1% 的异人对时，被拒绝的同人对所占的比例。</translation>
    </message>
    <message>
        <source>FNIR@%1%</source>
        <translation>FNIR@%1%</translation>
    </message>
    <message>
        <source>The share of enrolled probes missed when at most %1% of strangers are named.</source>
        <translation>至多误识 %1% 的陌生人时，已注册人员的查询图像被漏识的比例。</translation>
    </message>
</context>
<context>
    <name>partface::MetricsTable</name>
    <message>
        <source>Figures of each run</source>
        <translation>各次运行的指标</translation>
    </message>
</context>
<context>
    <name>partface::ModelPage</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Relearn</source>
        <translation>重新学习</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Load model…</source>
        <translation>加载模型…</translation>
    </message>
    <message>
        <source>Learn from the present gallery and settings</source>
        <translation>根据当前的注册集和设置学习</translation>
    </message>
    <message>
        <source>The gallery&apos;s labels teach the method which differences matter between people, and which do not.</source>
        <translation>此方法从注册集的标签中学习：哪些差异能区分不同的人，哪些不能。</translation>
    </message>
    <message>
        <source>This model is stale: it was learned from other settings or images.</source>
        <translation>此模型已过时：它是根据其他设置或图像学习的。</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Model (*.%1)</source>
        <translation>模型 (*.%1)</translation>
    </message>
    <message>
        <source>Load model</source>
        <translation>加载模型</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
</context>
<context>
    <name>partface::NoticeBar</name>
    <message>
        <source>List…</source>
        <translation>列表…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>partface::PairPage</name>
    <message>
        <source>Searching the gallery…</source>
        <translation>正在检索注册集…</translation>
    </message>
</context>
<context>
    <name>partface::PairView</name>
    <message>
        <source>Open a gallery and choose a probe to see how they compare.</source>
        <translation>打开注册集并选择一幅查询图像，即可查看比对情况。</translation>
    </message>
</context>
<context>
    <name>partface::ParameterPanel</name>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Advanced parameters of %1</source>
        <translation>%1 的高级参数</translation>
    </message>
</context>
<context>
    <name>partface::ParameterRow</name>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Reset to %1</source>
        <translation>重置为 %1</translation>
    </message>
    <message>
        <source>%1, typed</source>
        <translation>%1，输入框</translation>
    </message>
    <message>
        <source>Not from the papers</source>
        <translation>非出自论文</translation>
    </message>
</context>
<context>
    <name>partface::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>最后一帧</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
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
        <translation>人脸旋转的角度</translation>
    </message>
    <message>
        <source>Turn %1°</source>
        <translation>旋转 %1°</translation>
    </message>
    <message>
        <source>How much the face is enlarged</source>
        <translation>人脸放大的比例</translation>
    </message>
    <message>
        <source>Scale %1%</source>
        <translation>缩放 %1%</translation>
    </message>
    <message>
        <source>The brush&apos;s width, as a share of the image&apos;s</source>
        <translation>画笔宽度占图像宽度的比例</translation>
    </message>
    <message>
        <source>Brush %1%</source>
        <translation>画笔 %1%</translation>
    </message>
    <message>
        <source>Probe editor</source>
        <translation>查询图像编辑器</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂抹</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <translation>墨镜</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>口罩</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Pale</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>带纹理</translation>
    </message>
    <message>
        <source>What the cover looks like</source>
        <translation>遮挡物的外观</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove the crop and every cover</source>
        <translation>移除裁剪和所有遮挡</translation>
    </message>
</context>
<context>
    <name>partface::ProbePage</name>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>This probe</source>
        <translation>此查询图像</translation>
    </message>
    <message>
        <source>Crop, turn or cover the probe, and watch its rank and the evidence follow.</source>
        <translation>裁剪、旋转或遮挡查询图像，观察其排名和证据如何随之变化。</translation>
    </message>
    <message>
        <source>All probes</source>
        <translation>所有查询图像</translation>
    </message>
    <message>
        <source>Accuracy as a textured block covers more and more of every probe.</source>
        <translation>用带纹理的方块逐渐加大对每幅查询图像的遮挡时的准确率。</translation>
    </message>
    <message>
        <source>Covering every probe</source>
        <translation>正在遮挡所有查询图像</translation>
    </message>
    <message>
        <source>Reading the probe</source>
        <translation>正在读取查询图像</translation>
    </message>
    <message>
        <source>Edit probe</source>
        <translation>编辑查询图像</translation>
    </message>
    <message>
        <source>Accuracy against cover</source>
        <translation>准确率随遮挡的变化</translation>
    </message>
    <message>
        <source>Stopped. Press F5 to resume.</source>
        <translation>已停止。按 F5 继续。</translation>
    </message>
    <message>
        <source>Covering every probe, a little more each time…</source>
        <translation>正在遮挡所有查询图像，逐次加大…</translation>
    </message>
</context>
<context>
    <name>partface::ProjectActions</name>
    <message>
        <source>Saving the project</source>
        <translation>正在保存项目</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Project (*.%1)</source>
        <translation>项目 (*.%1)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the Samp&amp;le</source>
        <translation>打开示例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>要保存对此项目的更改吗？</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Recover the work that was not saved?</source>
        <translation>要恢复未保存的工作吗？</translation>
    </message>
    <message>
        <source>partface did not close properly. A copy from %1 was kept.</source>
        <translation>partface 上次未正常关闭。已保留 %1 的副本。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Where are the images now?</source>
        <translation>图像现在位于何处？</translation>
    </message>
    <message>
        <source>Files of this project are missing: %1</source>
        <translation>此项目缺失的文件：%1</translation>
    </message>
    <message>
        <source>One of them is %1. If they have moved, choose the folder that holds them now.</source>
        <translation>其中之一是 %1。如果文件已被移动，请选择它们现在所在的文件夹。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Open without them</source>
        <translation>忽略并打开</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>partface::RegionPicker</name>
    <message>
        <source>Face in the photograph</source>
        <translation>照片中的人脸</translation>
    </message>
    <message>
        <source>N: next face · Arrows: move · Shift+arrows: resize · [ ]: turn</source>
        <translation>N：下一张人脸 · 方向键：移动 · Shift+方向键：调整大小 · [ ]：旋转</translation>
    </message>
    <message>
        <source>Choose an image to pick the face in it.</source>
        <translation>选择一幅图像，以选取其中的人脸。</translation>
    </message>
    <message>
        <source>No face was found. Drag a box round one, from the brow to the chin.</source>
        <translation>未检测到人脸。请拖动以框选人脸，从眉毛到下巴。</translation>
    </message>
    <message>
        <source>Click a face to use it, or drag a box round one.</source>
        <translation>单击要使用的人脸，或拖动以框选人脸。</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
</context>
<context>
    <name>partface::RegionsView</name>
    <message>
        <source>Landmark graphs</source>
        <translation>基准点图匹配</translation>
    </message>
    <message>
        <source>N: next landmark, with all its pairs · Arrows: move it (Shift: faster) · + − 0: zoom</source>
        <translation>N：下一个基准点及其所有点对 · 方向键：移动（Shift：加速） · + − 0：缩放</translation>
    </message>
    <message>
        <source>Drag to the eye on the left</source>
        <translation>拖到画面左侧的眼睛</translation>
    </message>
    <message>
        <source>Drag to the eye on the right</source>
        <translation>拖到画面右侧的眼睛</translation>
    </message>
    <message>
        <source>Drag to the tip of the nose</source>
        <translation>拖到鼻尖</translation>
    </message>
    <message>
        <source>Drag to the middle of the mouth</source>
        <translation>拖到嘴的中央</translation>
    </message>
</context>
<context>
    <name>partface::RivalsView</name>
    <message>
        <source>True person and best rival</source>
        <translation>真实身份与最强竞争者</translation>
    </message>
    <message>
        <source>Left: inspect the true person · Right: inspect the rival</source>
        <translation>左：查看真实身份 · 右：查看竞争者</translation>
    </message>
    <message>
        <source>Choose a probe whose person is in the gallery to set its true person beside its best rival.</source>
        <translation>选择一幅其本人在注册集中的查询图像，即可并列查看真实身份与最强竞争者。</translation>
    </message>
</context>
<context>
    <name>partface::RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Demonstration</source>
        <translation>演示(&amp;D)</translation>
    </message>
    <message>
        <source>Play the paper&apos;s annealing on a face with sunglasses</source>
        <translation>在戴墨镜的人脸上播放论文中的退火过程</translation>
    </message>
    <message>
        <source>&amp;Pin This Run</source>
        <translation>固定本次结果(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;learn the Model</source>
        <translation>重新学习模型(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>演示</translation>
    </message>
</context>
<context>
    <name>partface::ScoreMatrixView</name>
    <message>
        <source>Score matrix</source>
        <translation>分数矩阵</translation>
    </message>
    <message>
        <source>Arrows: move · Enter: open the pair · + − 0: zoom</source>
        <translation>方向键：移动 · Enter：打开图像对 · + − 0：缩放</translation>
    </message>
    <message>
        <source>Evaluate the probes to see every score, and click one to open its pair.</source>
        <translation>评估查询图像后可查看所有分数，单击分数即可打开相应的图像对。</translation>
    </message>
</context>
<context>
    <name>partface::SettingsPanel</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The model was learned from other settings or images. It is kept so that the sliders stay quick.</source>
        <translation>此模型是根据其他设置或图像学习的。为使滑块保持流畅，暂时沿用它。</translation>
    </message>
    <message>
        <source>Relearn</source>
        <translation>重新学习</translation>
    </message>
    <message>
        <source>The model is stale.</source>
        <translation>模型已过时。</translation>
    </message>
    <message>
        <source>The gallery file has other settings, so its features are redone.</source>
        <translation>注册集文件的设置不同，因此将重新提取其特征。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The largest distance that is named as a match. Past it the answer is “no match”.</source>
        <translation>判为匹配的最大距离。超过它，结果即为“不匹配”。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Chooses the random numbers. The same seed always gives the same result.</source>
        <translation>决定随机数。相同的种子总是得到相同的结果。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判决</translation>
    </message>
</context>
<context>
    <name>partface::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The time that each stage took when it last ran</source>
        <translation>各阶段上次运行的耗时</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%1 %2 ms</source>
        <translation>%1 %2 毫秒</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 秒</translation>
    </message>
    <message>
        <source>Stopped before the results were up to date.</source>
        <translation>结果尚未更新完毕就已停止。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>partface::SweepPage</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>First parameter</source>
        <translation>第一个参数</translation>
    </message>
    <message>
        <source>Second parameter</source>
        <translation>第二个参数</translation>
    </message>
    <message>
        <source>Adopt the best</source>
        <translation>采用最佳值</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Highest rank 1</source>
        <translation>Rank-1 最高</translation>
    </message>
    <message>
        <source>Lowest EER</source>
        <translation>EER 最低</translation>
    </message>
    <message>
        <source>Try a range of values on every probe to find the best. Click a point to adopt its value.</source>
        <translation>在所有查询图像上尝试一系列取值，找出最佳值。单击某个点即可采用其取值。</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>Stale: other settings or images have changed since this sweep.</source>
        <translation>已过时：此次扫描之后，其他设置或图像已有变化。</translation>
    </message>
    <message>
        <source>Adopt swept values</source>
        <translation>采用扫描所得的值</translation>
    </message>
    <message>
        <source>Choose a parameter and press Sweep. Two thirds of the people choose the best value, and the rest check it.</source>
        <translation>请选择参数，然后按“参数扫描”。三分之二的人员用于选出最佳值，其余用于检验。</translation>
    </message>
</context>
<context>
    <name>partface::SweepView</name>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Arrows: move · Enter: adopt the point</source>
        <translation>方向键：移动 · Enter：采用该点</translation>
    </message>
    <message>
        <source>Choose one or two parameters and start a sweep to find their best values.</source>
        <translation>选择一个或两个参数并开始扫描，以找出其最佳值。</translation>
    </message>
</context>
<context>
    <name>partface::Text</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>%1 shows %2 faces; the largest was used</source>
        <translation>%1 中有 %2 张人脸；已使用最大的一张</translation>
    </message>
    <message>
        <source>The results could not be written to standard output</source>
        <translation>无法将结果写入标准输出</translation>
    </message>
    <message>
        <source>%1 learns no model to save</source>
        <translation>%1 不学习模型，因此没有模型可保存</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The model was learned from other images. --update with --relearn learns it from these.</source>
        <translation>此模型是根据其他图像学习的。同时使用 --update 和 --relearn 可根据这些图像学习。</translation>
    </message>
    <message>
        <source>Prepares a gallery once, as a file that opens at once.</source>
        <translation>一次性准备好注册集，存为可即刻打开的文件。</translation>
    </message>
    <message>
        <source>The gallery file to write, usually NAME.pfgallery.</source>
        <translation>要写入的注册集文件，通常为 NAME.pfgallery。</translation>
    </message>
    <message>
        <source>Adds FOLDER&apos;s images to this gallery file, without redoing the others.</source>
        <translation>将 FOLDER 中的图像添加到此注册集文件，不重新处理其他图像。</translation>
    </message>
    <message>
        <source>Takes a person out of the file; may be repeated.</source>
        <translation>从文件中移除一个人；可重复指定。</translation>
    </message>
    <message>
        <source>Learns the model again from the changed gallery. Settings may then change too.</source>
        <translation>根据更改后的注册集重新学习模型。此时也可更改设置。</translation>
    </message>
    <message>
        <source>Also writes the learned model on its own, usually NAME.pfmodel.</source>
        <translation>另外单独写出学到的模型，通常为 NAME.pfmodel。</translation>
    </message>
    <message>
        <source>The file holds each face&apos;s pixels, so only its owner can read it. Use it wherever --gallery is taken.</source>
        <translation>该文件含有每张人脸的像素，因此仅其所有者可读。凡接受 --gallery 之处均可使用它。</translation>
    </message>
    <message>
        <source>None of the images that %1 lists is there, starting with %2. --data names their folder.</source>
        <translation>%1 列出的图像均不存在，第一个是 %2。请用 --data 指定它们所在的文件夹。</translation>
    </message>
    <message>
        <source>None of the probes can be read</source>
        <translation>所有查询图像都无法读取</translation>
    </message>
    <message>
        <source>Measures accuracy on labelled probes, a benchmark or a list of pairs.</source>
        <translation>在带标签的查询图像、基准测试或图像对列表上测量准确率。</translation>
    </message>
    <message>
        <source>Runs a protocol under this many seeds, from --seed up, and gives the means.</source>
        <translation>从 --seed 起，用这么多个种子运行协议，并给出均值。</translation>
    </message>
    <message>
        <source>Verifies a CSV of two paths and a label, or LFW&apos;s pairs.txt.</source>
        <translation>验证每行含两个路径和一个标签的 CSV，或 LFW 的 pairs.txt。</translation>
    </message>
    <message>
        <source>--frame takes at most %1 numbers</source>
        <translation>--frame 最多接受 %1 个数</translation>
    </message>
    <message>
        <source>--hide takes kept, outliers or rejected, not &quot;%1&quot;</source>
        <translation>--hide 接受 kept、outliers 或 rejected，而不是“%1”</translation>
    </message>
    <message>
        <source>The iteration that the figure shows, or several for the iterations layout.</source>
        <translation>插图显示的迭代；iterations 布局可指定多个。</translation>
    </message>
    <message>
        <source>The probe keypoint that the figure picks out, counting from 1.</source>
        <translation>插图中突出显示的查询关键点，从 1 开始计数。</translation>
    </message>
    <message>
        <source>Pairs that the matches layout leaves out: kept, outliers or rejected.</source>
        <translation>matches 布局中不显示的点对：kept、outliers 或 rejected。</translation>
    </message>
    <message>
        <source>The share of the warp layout&apos;s width that shows the probe.</source>
        <translation>warp 布局中查询图像所占的宽度比例。</translation>
    </message>
    <message>
        <source>Blends this share of the probe over the gallery face instead.</source>
        <translation>改为按此比例将查询图像混合到注册人脸上。</translation>
    </message>
    <message>
        <source>The image whose neighbours the learning layout shows.</source>
        <translation>learning 布局显示哪幅图像的近邻。</translation>
    </message>
    <message>
        <source>Writes the iterations as a .gif, or as numbered .png, .svg or .pdf files.</source>
        <translation>将各次迭代写为 .gif，或写为编号的 .png、.svg 或 .pdf 文件。</translation>
    </message>
    <message>
        <source>Writes one HTML file with figures, settings and checksums.</source>
        <translation>写出一个包含插图、设置和校验和的 HTML 文件。</translation>
    </message>
    <message>
        <source>Marks a threshold on the figure: a distance, or a score file&apos;s similarity.</source>
        <translation>在插图上标出阈值：距离，或分数文件的相似度。</translation>
    </message>
    <message>
        <source>Marks a rank on the figure&apos;s CMC.</source>
        <translation>在插图的 CMC 上标出一个排名。</translation>
    </message>
    <message>
        <source>--zoom takes a factor of at least 1, or FACTOR,X,Y</source>
        <translation>--zoom 接受不小于 1 的倍数，或 FACTOR,X,Y</translation>
    </message>
    <message>
        <source>Draws the result as .png, .svg or .pdf.</source>
        <translation>将结果绘制为 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>What the figure shows: %1. The default is the first that applies.</source>
        <translation>插图显示的内容：%1。默认为第一个适用的。</translation>
    </message>
    <message>
        <source>Of the figure, in millimetres. The default is 180; one column is 85.</source>
        <translation>插图宽度，单位为毫米。默认为 180；单栏为 85。</translation>
    </message>
    <message>
        <source>Of the figure, in millimetres. The default fits the figure.</source>
        <translation>插图高度，单位为毫米。默认适应插图内容。</translation>
    </message>
    <message>
        <source>The resolution of a PNG or a GIF. The default is 300 for a figure.</source>
        <translation>PNG 或 GIF 的分辨率。插图默认为 300。</translation>
    </message>
    <message>
        <source>Of the figure&apos;s text, in points. The default is 8.</source>
        <translation>插图文字的字号，单位为磅。默认为 8。</translation>
    </message>
    <message>
        <source>Enlarges pictures and curves round a point, given in fractions from the top left.</source>
        <translation>以某点为中心放大图像和曲线，该点以距左上角的比例给出。</translation>
    </message>
    <message>
        <source>Leaves the faces in the figure bare.</source>
        <translation>不在插图中的人脸上绘制标记。</translation>
    </message>
    <message>
        <source>These results give nothing to draw</source>
        <translation>这些结果没有可绘制的内容</translation>
    </message>
    <message>
        <source>These results have no &quot;%1&quot; layout. They have: %2</source>
        <translation>这些结果没有“%1”布局。可用的有：%2</translation>
    </message>
    <message>
        <source>%1: no match: %2</source>
        <translation>%1：不匹配：%2</translation>
    </message>
    <message>
        <source>%1: no match: nobody is within the threshold of %2</source>
        <translation>%1：不匹配：无人在阈值 %2 之内</translation>
    </message>
    <message>
        <source>%1: matches %2</source>
        <translation>%1：与 %2 匹配</translation>
    </message>
    <message>
        <source>%1: closest to %2 (no threshold is set)</source>
        <translation>%1：最接近 %2（未设置阈值）</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Closest image</source>
        <translation>最接近的图像</translation>
    </message>
    <message>
        <source>The gallery holds only the probe&apos;s own photograph</source>
        <translation>注册集中只有查询图像本身这张照片</translation>
    </message>
    <message>
        <source>A figure or a trace is of one probe, and there are %1</source>
        <translation>插图或迭代记录只针对一幅查询图像，而现在有 %1 幅</translation>
    </message>
    <message>
        <source>Identifying</source>
        <translation>正在识别</translation>
    </message>
    <message>
        <source>Lists this many people for each probe. The default is 10.</source>
        <translation>为每幅查询图像列出的人数。默认为 10。</translation>
    </message>
    <message>
        <source>Takes only this one of the probes, counting from 1.</source>
        <translation>只处理这一幅查询图像，从 1 开始计数。</translation>
    </message>
    <message>
        <source>The rank of the person that a figure or a trace shows. The default is 1.</source>
        <translation>插图或迭代记录所显示人员的排名。默认为 1。</translation>
    </message>
    <message>
        <source>Ranks a gallery&apos;s people for each probe.</source>
        <translation>针对每幅查询图像，为注册集中的人员排序。</translation>
    </message>
    <message>
        <source>A probe is an image, a folder or a CSV list. With --json there is one line a probe.
An enrolled file brings its own settings, and options that contradict them are refused.</source>
        <translation>查询图像可以是图像、文件夹或 CSV 列表。使用 --json 时，每幅查询图像输出一行。
注册集文件自带设置，与之冲突的选项会被拒绝。</translation>
    </message>
    <message>
        <source>Identifies a covered face among the bundled photographs.</source>
        <translation>在自带的照片中识别一张被遮挡的人脸。</translation>
    </message>
    <message>
        <source>&quot;partface evaluate --sample&quot; scores all of the sample&apos;s probes.</source>
        <translation>“partface evaluate --sample”可为示例中的所有查询图像评分。</translation>
    </message>
    <message>
        <source>Each output needs a file name of its own</source>
        <translation>每项输出都需要各自的文件名</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是一个文件夹</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>其所在文件夹不存在</translation>
    </message>
    <message>
        <source>A file or folder is missing from the command</source>
        <translation>命令中缺少文件或文件夹</translation>
    </message>
    <message>
        <source>The argument &quot;%1&quot; was not expected</source>
        <translation>多余的参数“%1”</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>需要 --%1</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2</source>
        <translation>--%1 不能与 --%2 同时使用</translation>
    </message>
    <message>
        <source>--%1 needs --%2</source>
        <translation>--%1 需要 --%2</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not &quot;%1&quot;</source>
        <translation>--set 接受 KEY=VALUE，而不是“%1”</translation>
    </message>
    <message>
        <source>--seed is &quot;%1&quot;, but must be a whole number from 0 to %2</source>
        <translation>--seed 为“%1”，但必须是 0 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Of %1 probes in common, %2 fixes %3 and breaks %4 (p = %5)</source>
        <translation>在共有的 %1 幅查询图像中，%2 使 %3 幅由错变对，%4 幅由对变错（p = %5）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>All seeds&apos; scores together:</source>
        <translation>合并所有种子的分数：</translation>
    </message>
    <message>
        <source>person (the default) scores each person by their closest image; image scores every image.</source>
        <translation>person（默认）按每人最接近的图像评分；image 为每幅图像评分。</translation>
    </message>
    <message>
        <source>The FMRs and FPIRs to report at. The default is 0.1,0.01,0.001.</source>
        <translation>报告结果时所取的 FMR 和 FPIR。默认为 0.1,0.01,0.001。</translation>
    </message>
    <message>
        <source>The size of the bootstrap over people; 0 gives no intervals. The default is 1000.</source>
        <translation>按人进行自助法重采样的次数；为 0 时不给出置信区间。默认为 1000。</translation>
    </message>
    <message>
        <source>Writes the scores, as similarities: each is minus the distance.</source>
        <translation>以相似度形式写出分数：即距离的相反数。</translation>
    </message>
    <message>
        <source>Of --scores: csv (bob&apos;s, the default), bob2, bob4, bob5 or pyeer.</source>
        <translation>--scores 的格式：csv（bob 的格式，默认）、bob2、bob4、bob5 或 pyeer。</translation>
    </message>
    <message>
        <source>Writes the ROC, the CMC, the open-set curve and the histogram as CSV files.</source>
        <translation>将 ROC、CMC、开集曲线和直方图写为 CSV 文件。</translation>
    </message>
    <message>
        <source>Shows a score file beside these scores, with a paired test; may be repeated.</source>
        <translation>将一个分数文件与这些分数并列显示，并做配对检验；可重复指定。</translation>
    </message>
    <message>
        <source>The score files that are read hold distances: lower is closer.</source>
        <translation>读入的分数文件所含的是距离：越小越接近。</translation>
    </message>
    <message>
        <source>They hold similarities, even if they look like distances.</source>
        <translation>它们所含的是相似度，即使看起来像距离。</translation>
    </message>
    <message>
        <source>Add --distances if lower is closer, or --similarities to take them as they are.</source>
        <translation>若越小越接近，请加上 --distances；若要按原样使用，请加上 --similarities。</translation>
    </message>
    <message>
        <source>The probe %1 is also in the gallery, as %2, and was left out of its own comparison</source>
        <translation>查询图像 %1 也在注册集中（即 %2），已不与其自身比对</translation>
    </message>
    <message>
        <source>Wrote shard %1 to %2</source>
        <translation>已将分片 %1 写入 %2</translation>
    </message>
    <message>
        <source>One of %1. The first is the default.</source>
        <translation>%1 之一。默认为第一个。</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>%1 之一。</translation>
    </message>
    <message>
        <source>Changes a parameter; may be repeated. &quot;partface parameters&quot; lists them.</source>
        <translation>更改一个参数；可重复指定。“partface parameters”可列出所有参数。</translation>
    </message>
    <message>
        <source>Decides every random choice. The default is 0.</source>
        <translation>决定所有随机选择。默认为 0。</translation>
    </message>
    <message>
        <source>Uses at most this many threads. Results do not depend on it.</source>
        <translation>最多使用的线程数。不影响结果。</translation>
    </message>
    <message>
        <source>Prints JSON in place of a table.</source>
        <translation>输出 JSON 而不是表格。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>partface shows why a partial or covered face does or does not match.</source>
        <translation>partface 展示局部或被遮挡的人脸为何匹配或不匹配。</translation>
    </message>
    <message>
        <source>Usage: partface COMMAND [options]</source>
        <translation>用法：partface COMMAND [选项]</translation>
    </message>
    <message>
        <source>&quot;partface COMMAND --help&quot; gives a command&apos;s options. To start, try &quot;partface sample&quot;.
Every command takes --method, --preset, --set KEY=VALUE, --seed, --threads and --json.
The exit status is 0 for a result, 1 for bad input and 2 for bad usage.</source>
        <translation>“partface COMMAND --help”可列出命令的选项。初次使用可试试“partface sample”。
所有命令都接受 --method、--preset、--set KEY=VALUE、--seed、--threads 和 --json。
退出状态：0 表示得出结果，1 表示输入有误，2 表示用法有误。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>A command is needed: %1</source>
        <translation>需要一个命令：%1</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. The commands are %2</source>
        <translation>没有“%1”命令。可用的命令有 %2</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;</source>
        <translation>请参阅“%1 --help”</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>There is not enough memory for this input</source>
        <translation>内存不足，无法处理此输入</translation>
    </message>
    <message>
        <source>%1 (lower is closer)</source>
        <translation>%1（越小越接近）</translation>
    </message>
    <message>
        <source>match, within the threshold of %1</source>
        <translation>匹配，在阈值 %1 之内</translation>
    </message>
    <message>
        <source>no match, beyond the threshold of %1</source>
        <translation>不匹配，超出阈值 %1</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判决</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>不匹配</translation>
    </message>
    <message>
        <source>Point pairs</source>
        <translation>点对</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Probe to gallery</source>
        <translation>查询图像到注册图像</translation>
    </message>
    <message>
        <source>Compares one probe with one gallery image.</source>
        <translation>将一幅查询图像与一幅注册图像比对。</translation>
    </message>
    <message>
        <source>Coordinates are the files&apos; own pixels. A named failure to match is a result, with status 0.</source>
        <translation>坐标以文件本身的像素为单位。原因明确的匹配失败也算作结果，退出状态为 0。</translation>
    </message>
    <message>
        <source>--%1 does not apply to these shards</source>
        <translation>--%1 不适用于这些分片</translation>
    </message>
    <message>
        <source>Joins the shards of an evaluation or a sweep into the unsharded result.</source>
        <translation>将评估或参数扫描的各分片合并为完整的结果。</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Computes the figures and curves of a score file.</source>
        <translation>计算分数文件的指标和曲线。</translation>
    </message>
    <message>
        <source>It reads bob&apos;s CSV, bob&apos;s 2, 4 and 5 columns, and PyEER&apos;s two files; --scores converts them.
As in bob, every line counts in the EER and ranks are by person, unless --by is given.</source>
        <translation>可读取 bob 的 CSV，bob 的 2、4、5 列格式，以及 PyEER 的两个文件；--scores 可转换格式。
与 bob 一致，除非指定 --by，否则每一行都计入 EER，排名按人计算。</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Rank 1</source>
        <translation>Rank-1</translation>
    </message>
    <message>
        <source>EER</source>
        <translation>EER</translation>
    </message>
    <message>
        <source>Measures accuracy against the share of each probe that is covered.</source>
        <translation>测量准确率随每幅查询图像遮挡比例的变化。</translation>
    </message>
    <message>
        <source>The shares to cover. The default is 0,0.1 and so on to 0.7.</source>
        <translation>各遮挡比例。默认为 0,0.1，依此类推直到 0.7。</translation>
    </message>
    <message>
        <source>Covers with a flat block, not a textured one.</source>
        <translation>用纯色方块而不是带纹理的方块遮挡。</translation>
    </message>
    <message>
        <source>Covers with this picture.</source>
        <translation>用此图片遮挡。</translation>
    </message>
    <message>
        <source>Writes the points as CSV.</source>
        <translation>将各点写为 CSV。</translation>
    </message>
    <message>
        <source>Each probe gains one square block at a random place, over any cover that it already has.</source>
        <translation>在已有遮挡之上，为每幅查询图像在随机位置添加一个正方形遮挡块。</translation>
    </message>
    <message>
        <source>Writes every iteration of the alignment as JSON.</source>
        <translation>将对齐过程的每次迭代写为 JSON。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Lists a method&apos;s parameters, with their values and ranges.</source>
        <translation>列出某个方法的参数及其取值和范围。</translation>
    </message>
    <message>
        <source>Prints the manual&apos;s page on every method&apos;s parameters.</source>
        <translation>输出手册中介绍所有方法参数的页面。</translation>
    </message>
    <message>
        <source>A benchmark&apos;s split into gallery and probes; see below.</source>
        <translation>基准测试对注册集和查询集的划分；见下文。</translation>
    </message>
    <message>
        <source>The data set&apos;s own folder, as published.</source>
        <translation>数据集的文件夹，保持发布时的原样。</translation>
    </message>
    <message>
        <source>yale-block, orl-masked: the share of each probe that is covered, such as 0.3.</source>
        <translation>yale-block、orl-masked：每幅查询图像的遮挡比例，例如 0.3。</translation>
    </message>
    <message>
        <source>yale-block, orl-masked: flat, textured or photographic.</source>
        <translation>yale-block、orl-masked：flat、textured 或 photographic。</translation>
    </message>
    <message>
        <source>The picture of a photographic cover. The default is occluder.jpg beside --data.</source>
        <translation>用作照片遮挡的图片。默认为 --data 旁的 occluder.jpg。</translation>
    </message>
    <message>
        <source>lfw-patch: turns the probes by up to this much either way; 180 is any angle.</source>
        <translation>lfw-patch：查询图像向两侧旋转的最大角度；180 表示任意角度。</translation>
    </message>
    <message>
        <source>lfw-patch: shifts, tilts and scales the gallery, as a face detector leaves it.</source>
        <translation>lfw-patch：对注册图像做平移、倾斜和缩放，模拟人脸检测器的输出。</translation>
    </message>
    <message>
        <source>ar-disguise: both, sunglasses or scarf.</source>
        <translation>ar-disguise：both、sunglasses 或 scarf。</translation>
    </message>
    <message>
        <source>Uses only the people who have exactly this many photographs.</source>
        <translation>只使用照片数恰好为此值的人。</translation>
    </message>
    <message>
        <source>Enrols at most this many images a person.</source>
        <translation>每人最多注册的图像数。</translation>
    </message>
    <message>
        <source>Uses at most this many probes a person.</source>
        <translation>每人最多使用的查询图像数。</translation>
    </message>
    <message>
        <source>Uses at most this many people.</source>
        <translation>最多使用的人数。</translation>
    </message>
    <message>
        <source>Leaves this share of the people out of the gallery, for open-set figures.</source>
        <translation>将此比例的人排除在注册集之外，用于计算开集指标。</translation>
    </message>
    <message>
        <source>Protocols:</source>
        <translation>协议：</translation>
    </message>
    <message>
        <source>The protocol %1 does not take --%2</source>
        <translation>协议 %1 不接受 --%2</translation>
    </message>
    <message>
        <source>Running %1 on %2 (%3), seed %4</source>
        <translation>正在 %2（%3）上运行 %1，种子 %4</translation>
    </message>
    <message>
        <source>Each row has its own settings, so --preset and --set do not apply</source>
        <translation>每一行都有自己的设置，因此 --preset 和 --set 不适用</translation>
    </message>
    <message>
        <source>No data set was found. Give --lfw, --ar, --yaleb or --orl, or a --data folder that holds folders of those names.</source>
        <translation>未找到数据集。请指定 --lfw、--ar、--yaleb 或 --orl，或用 --data 指定含有这些同名文件夹的文件夹。</translation>
    </message>
    <message>
        <source>In percent: our mean ± the seeds&apos; standard deviation, with the paper&apos;s figure in brackets.</source>
        <translation>单位为百分比：本程序的均值 ± 各种子间的标准差，括号内为论文中的数值。</translation>
    </message>
    <message>
        <source>Not measured, for want of its data: %1</source>
        <translation>因缺少数据而未测量：%1</translation>
    </message>
    <message>
        <source>Runs the papers&apos; tables and prints our figures beside theirs.</source>
        <translation>运行论文各表中的实验，并列输出本程序与论文的数值。</translation>
    </message>
    <message>
        <source>A folder that holds any of the folders lfw, ar, yaleb and orl.</source>
        <translation>含有 lfw、ar、yaleb、orl 中任意文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Labeled Faces in the Wild, for Weng&apos;s Table 1.</source>
        <translation>Labeled Faces in the Wild，用于 Weng 论文的表 1。</translation>
    </message>
    <message>
        <source>The cropped AR database, for Table 2.</source>
        <translation>裁剪版 AR 数据库，用于表 2。</translation>
    </message>
    <message>
        <source>Cropped Extended Yale B, for Table 3.</source>
        <translation>裁剪版 Extended Yale B，用于表 3。</translation>
    </message>
    <message>
        <source>The ORL database, for Gupta&apos;s result.</source>
        <translation>ORL 数据库，用于 Gupta 论文的结果。</translation>
    </message>
    <message>
        <source>The picture that covers the Yale faces. The default is occluder.jpg beside them.</source>
        <translation>用于遮挡 Yale 人脸的图片。默认为其旁边的 occluder.jpg。</translation>
    </message>
    <message>
        <source>Gets the CMC and ROC figures, and each finished run.</source>
        <translation>用于存放 CMC 和 ROC 插图，以及每次完成的运行结果。</translation>
    </message>
    <message>
        <source>The number of seeds. The default is 5.</source>
        <translation>种子的个数。默认为 5。</translation>
    </message>
    <message>
        <source>After an interruption, the same command goes on where it stopped.
--method keeps only that method&apos;s rows, and may be repeated.</source>
        <translation>中断后，再次运行同一命令即可从中断处继续。
--method 只保留该方法的行，可重复指定。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Writes a protocol&apos;s gallery and probes as plain folders.</source>
        <translation>将协议的注册集和查询集写为普通文件夹。</translation>
    </message>
    <message>
        <source>Gets the folders gallery and probes, each with one subfolder a person.</source>
        <translation>用于存放 gallery 和 probes 文件夹，其中每人一个子文件夹。</translation>
    </message>
    <message>
        <source>Uses the bundled gallery and probes.</source>
        <translation>使用自带的注册集和查询图像。</translation>
    </message>
    <message>
        <source>at distance %1</source>
        <translation>距离为 %1 时</translation>
    </message>
    <message>
        <source>at similarity %1</source>
        <translation>相似度为 %1 时</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Rank %1, by person</source>
        <translation>Rank-%1，按人</translation>
    </message>
    <message>
        <source>Rank %1, by image</source>
        <translation>Rank-%1，按图像</translation>
    </message>
    <message>
        <source>EER (as bob.measure)</source>
        <translation>EER（按 bob.measure 的算法）</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>FNMR at FMR %1%</source>
        <translation>FMR 为 %1% 时的 FNMR</translation>
    </message>
    <message>
        <source>FMR %1 %2</source>
        <translation>FMR %1 %2</translation>
    </message>
    <message>
        <source>needs %1 non-mated scores</source>
        <translation>需要 %1 个异人分数</translation>
    </message>
    <message>
        <source>FNIR at FPIR %1%</source>
        <translation>FPIR 为 %1% 时的 FNIR</translation>
    </message>
    <message>
        <source>FPIR %1 %2</source>
        <translation>FPIR %1 %2</translation>
    </message>
    <message>
        <source>needs %1 unenrolled probes</source>
        <translation>需要 %1 幅未注册人员的查询图像</translation>
    </message>
    <message>
        <source>Comparisons: %1 mated, %2 non-mated; %3 failed</source>
        <translation>比对：同人 %1 次，异人 %2 次；失败 %3 次</translation>
    </message>
    <message>
        <source>Probes: %1 enrolled, %2 not enrolled; %3 failed against everyone</source>
        <translation>查询图像：已注册 %1 幅，未注册 %2 幅；%3 幅与所有人比对均失败</translation>
    </message>
    <message>
        <source>EER and AUC need both mated and non-mated comparisons</source>
        <translation>EER 和 AUC 同时需要同人比对和异人比对</translation>
    </message>
    <message>
        <source>Rank 10</source>
        <translation>Rank-10</translation>
    </message>
    <message>
        <source>Rank 20</source>
        <translation>Rank-20</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败数</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>On the people held out of the sweep (%1):</source>
        <translation>在未参与扫描的留出人员上（%1）：</translation>
    </message>
    <message>
        <source>Unchanged settings</source>
        <translation>原有设置</translation>
    </message>
    <message>
        <source>What chooses a sweep&apos;s best point: rank1 (the default) or eer.</source>
        <translation>选取扫描最佳点的依据：rank1（默认）或 eer。</translation>
    </message>
    <message>
        <source>Writes a sweep&apos;s points as CSV.</source>
        <translation>将扫描的各点写为 CSV。</translation>
    </message>
    <message>
        <source>Tries values of one or two parameters, and checks the best on other people.</source>
        <translation>尝试一个或两个参数的不同取值，并在其他人员上检验最佳值。</translation>
    </message>
    <message>
        <source>A parameter to sweep: KEY for its whole range, KEY=A,B,C or KEY=FROM:TO:STEPS. Give it twice for a grid.</source>
        <translation>要扫描的参数：KEY 表示其整个范围，也可写作 KEY=A,B,C 或 KEY=FROM:TO:STEPS。指定两次即为网格扫描。</translation>
    </message>
    <message>
        <source>A third of the probes&apos; people take no part in the choice, and score the best point afterwards.</source>
        <translation>查询图像中三分之一的人不参与选择，仅在事后用于评估最佳点。</translation>
    </message>
    <message>
        <source>--model cannot be used with an enrolled file, which has its own</source>
        <translation>--model 不能与注册集文件同时使用，后者自带模型</translation>
    </message>
    <message>
        <source>%1 was enrolled with the seed %2; --seed changes only what is done with it now</source>
        <translation>%1 是用种子 %2 注册的；--seed 只影响此后对它的操作</translation>
    </message>
    <message>
        <source>%1 needs files that are missing (%2 in all), such as %3. Open it in the workbench to relocate them.</source>
        <translation>%1 所需的文件缺失（共 %2 个），例如 %3。请在工作台中打开它并重新定位这些文件。</translation>
    </message>
    <message>
        <source>Uses a model saved by &quot;enroll --save-model&quot; in place of learning one.</source>
        <translation>使用由“enroll --save-model”保存的模型，而不重新学习。</translation>
    </message>
    <message>
        <source>The largest distance taken as a match, in place of the method&apos;s own.</source>
        <translation>判为匹配的最大距离，用以替代方法自带的阈值。</translation>
    </message>
    <message>
        <source>A folder with one subfolder a person, a folder of names such as Ann_Lee_0001.jpg, a CSV of path and person, or an enrolled file.</source>
        <translation>每人一个子文件夹的文件夹、文件名形如 Ann_Lee_0001.jpg 的文件夹、含 path 和 person 的 CSV，或注册集文件。</translation>
    </message>
    <message>
        <source>Takes the gallery, probes, settings and model from a project of the workbench.</source>
        <translation>从工作台的项目中获取注册集、查询图像、设置和模型。</translation>
    </message>
    <message>
        <source>The probes, labelled as a gallery is; may be repeated.</source>
        <translation>查询图像，标注方式与注册集相同；可重复指定。</translation>
    </message>
    <message>
        <source>%1 holds a model of %2 that does not fit the method or the settings asked for</source>
        <translation>%1 所含的是 %2 的模型，与指定的方法或设置不符</translation>
    </message>
    <message>
        <source>%1 was learned under other settings</source>
        <translation>%1 是在其他设置下学习的</translation>
    </message>
    <message>
        <source>the method %1, not %2</source>
        <translation>方法为 %1，而不是 %2</translation>
    </message>
    <message>
        <source>%1 = %2, not %3</source>
        <translation>%1 = %2，而不是 %3</translation>
    </message>
    <message>
        <source>%1 was enrolled with other settings: %2. Leave them out to use the file&apos;s own, or enrol the gallery again.</source>
        <translation>%1 是用其他设置注册的：%2。请去掉这些选项以使用文件自带的设置，或重新注册。</translation>
    </message>
    <message>
        <source>There are no probes</source>
        <translation>没有查询图像</translation>
    </message>
    <message>
        <source>None of the probes&apos; people, such as &quot;%1&quot;, is in the gallery, which has people such as &quot;%2&quot;. Label the probes as the gallery is, with one subfolder a person.</source>
        <translation>查询图像中的人（如“%1”）都不在注册集中，注册集中的人形如“%2”。请按注册集的方式标注查询图像，每人一个子文件夹。</translation>
    </message>
    <message>
        <source>Does part I of N, counting from 1, and writes it to --output for &quot;partface merge&quot;.</source>
        <translation>执行 N 份中的第 I 份（从 1 开始计数），并写入 --output，供“partface merge”使用。</translation>
    </message>
    <message>
        <source>The shard file to write.</source>
        <translation>要写入的分片文件。</translation>
    </message>
    <message>
        <source>--shard is &quot;%1&quot;, but must be I/N with I from 1 to N, such as 2/8</source>
        <translation>--shard 为“%1”，但必须是 I/N 的形式且 I 在 1 到 N 之间，例如 2/8</translation>
    </message>
    <message>
        <source>Shows why a partial or covered face does or does not match.</source>
        <translation>展示局部或被遮挡的人脸为何匹配或不匹配。</translation>
    </message>
    <message>
        <source>A project, a gallery or probes. The default is the sample.</source>
        <translation>项目、注册集或查询图像。默认为示例。</translation>
    </message>
    <message>
        <source>Cannot read %1: line %2 is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8</source>
        <translation>无法读取 %1：第 %2 行不是 UTF-8 文本。请在电子表格软件中将其另存为 CSV UTF-8</translation>
    </message>
    <message>
        <source>Cannot read %1: the quotation mark on line %2 is never closed</source>
        <translation>无法读取 %1：第 %2 行的引号未闭合</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it holds %1, and the limit is %2</source>
        <translation>其大小为 %1，而上限为 %2</translation>
    </message>
    <message>
        <source>Cannot write %1: it is one of the inputs</source>
        <translation>无法写入 %1：它是输入文件之一</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but must be %3</source>
        <translation>%1 为“%2”，但必须是%3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>An image&apos;s &quot;%1&quot; is %2, and must be from %3 to %4</source>
        <translation>某幅图像的“%1”为 %2，但必须在 %3 到 %4 之间</translation>
    </message>
    <message>
        <source>An image&apos;s &quot;%1&quot; is missing or has the wrong form</source>
        <translation>某幅图像的“%1”缺失或格式有误</translation>
    </message>
    <message>
        <source>%1 is a link to a folder that is already listed</source>
        <translation>%1 是指向已列出文件夹的链接</translation>
    </message>
    <message>
        <source>Cannot read %1: permission is denied</source>
        <translation>无法读取 %1：权限不足</translation>
    </message>
    <message>
        <source>Cannot read %1: it holds more than %L2 files</source>
        <translation>无法读取 %1：其中的文件超过 %L2 个</translation>
    </message>
    <message>
        <source>%1 is not an image</source>
        <translation>%1 不是图像</translation>
    </message>
    <message>
        <source>%1 is already listed</source>
        <translation>%1 已在列表中</translation>
    </message>
    <message>
        <source>Cannot read %1: there is no such file or folder</source>
        <translation>无法读取 %1：没有此文件或文件夹</translation>
    </message>
    <message>
        <source>There are no images in %1</source>
        <translation>%1 中没有图像</translation>
    </message>
    <message>
        <source>Nothing says who is in %1 or the other images. Give each person a folder, name the files like Ann_Lee_0001.jpg, or list path and person in a CSV file</source>
        <translation>无法得知 %1 及其他图像中的人是谁。请为每人建一个文件夹，或按 Ann_Lee_0001.jpg 的形式命名文件，或在 CSV 文件中列出 path 和 person</translation>
    </message>
    <message>
        <source>Nothing says who is in %1</source>
        <translation>无法得知 %1 中的人是谁</translation>
    </message>
    <message>
        <source>block over %1%</source>
        <translation>方块遮挡 %1%</translation>
    </message>
    <message>
        <source>sunglasses</source>
        <translation>墨镜</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>口罩</translation>
    </message>
    <message>
        <source>painted cover</source>
        <translation>涂抹遮挡</translation>
    </message>
    <message>
        <source>crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>crop turned %1°</source>
        <translation>裁剪并旋转 %1°</translation>
    </message>
    <message>
        <source>Cannot read %1, line %2: %3</source>
        <translation>无法读取 %1 的第 %2 行：%3</translation>
    </message>
    <message>
        <source>with more than two columns, a header must name &quot;path&quot; and &quot;person&quot;</source>
        <translation>多于两列时，表头必须标明“path”和“person”</translation>
    </message>
    <message>
        <source>there are more columns than above. Put a name that holds a comma in quotation marks</source>
        <translation>列数多于前面的行。含逗号的名称请用引号括起</translation>
    </message>
    <message>
        <source>the path is missing</source>
        <translation>缺少路径</translation>
    </message>
    <message>
        <source>a list may hold %L1 images at most</source>
        <translation>一个列表最多可含 %L1 幅图像</translation>
    </message>
    <message>
        <source>Covering the probes</source>
        <translation>正在遮挡查询图像</translation>
    </message>
    <message>
        <source>Matching pairs</source>
        <translation>正在比对图像对</translation>
    </message>
    <message>
        <source>%1, our defaults</source>
        <translation>%1，本程序默认设置</translation>
    </message>
    <message>
        <source>Weng, Table 1: arbitrary patches of LFW</source>
        <translation>Weng，表 1：LFW 的任意图像块</translation>
    </message>
    <message>
        <source>Weng, Table 2: rank 1 under disguise on AR</source>
        <translation>Weng，表 2：AR 上伪装条件下的 Rank-1</translation>
    </message>
    <message>
        <source>Sunglasses</source>
        <translation>墨镜</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>围巾</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Weng, Table 3: rank 1 under a random block on Extended Yale B</source>
        <translation>Weng，表 3：Extended Yale B 上随机块遮挡下的 Rank-1</translation>
    </message>
    <message>
        <source>The paper&apos;s SRC figures equal ones published on an easier split, so a rerun need not agree.</source>
        <translation>论文中 SRC 的数值与在更简单的划分上发表的数值相同，因此重新运行的结果未必一致。</translation>
    </message>
    <message>
        <source>%1% covered</source>
        <translation>遮挡 %1%</translation>
    </message>
    <message>
        <source>Gupta: landmark graphs on ORL</source>
        <translation>Gupta：ORL 上的基准点图匹配</translation>
    </message>
    <message>
        <source>Accuracy is the best 100 - (FMR + FNMR) / 2, which is very likely what the paper reports. The split is ours.</source>
        <translation>准确率取 100 - (FMR + FNMR) / 2 的最佳值，论文所报告的很可能就是它。数据划分由本程序自定。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Rank 1, masked</source>
        <translation>Rank-1，戴口罩</translation>
    </message>
    <message>
        <source>Landmark graphs</source>
        <translation>基准点图匹配</translation>
    </message>
    <message>
        <source>A table needs at least two people, with probes and gallery images</source>
        <translation>生成表格至少需要两个人，且须有查询图像和注册图像</translation>
    </message>
    <message>
        <source>%1 has no person&apos;s folder with exactly %2 photographs</source>
        <translation>%1 中没有恰好含 %2 张照片的人员文件夹</translation>
    </message>
    <message>
        <source>%1 has no person&apos;s folder with %2 photographs or more</source>
        <translation>%1 中没有含 %2 张或更多照片的人员文件夹</translation>
    </message>
    <message>
        <source>There is no picture at %1 to cover the faces with. Name one with --occluder, or use --cover textured.</source>
        <translation>%1 处没有可用于遮挡人脸的图片。请用 --occluder 指定一张，或使用 --cover textured。</translation>
    </message>
    <message>
        <source>%1 has no images named as the AR database&apos;s are, from m-001-01 to w-050-26</source>
        <translation>%1 中没有按 AR 数据库方式命名（m-001-01 到 w-050-26）的图像</translation>
    </message>
    <message>
        <source>LFW: nine photographs a person enrolled; a turned and scaled patch of the tenth</source>
        <translation>LFW：每人注册九张照片；查询为第十张中经旋转和缩放的图像块</translation>
    </message>
    <message>
        <source>Extended Yale B: 32 enrolled; the rest with a picture over 0 to 50% of the face</source>
        <translation>Extended Yale B：注册 32 张；其余用图片遮挡人脸的 0 到 50%</translation>
    </message>
    <message>
        <source>AR: 14 uncovered shots enrolled; 6 with sunglasses and 6 with a scarf</source>
        <translation>AR：注册 14 张无遮挡照片；查询为 6 张戴墨镜和 6 张戴围巾的照片</translation>
    </message>
    <message>
        <source>ORL: five photographs enrolled; the other five</source>
        <translation>ORL：注册五张照片；查询为另外五张</translation>
    </message>
    <message>
        <source>ORL, with the lower 40% of each probe covered</source>
        <translation>ORL，每幅查询图像的下部 40% 被遮挡</translation>
    </message>
    <message>
        <source>There is no protocol &quot;%1&quot;. The protocols are %2</source>
        <translation>没有“%1”协议。可用的协议有 %2</translation>
    </message>
    <message>
        <source>%1 already holds other files. Choose an empty folder.</source>
        <translation>%1 中已有其他文件。请选择一个空文件夹。</translation>
    </message>
    <message>
        <source>Writing images</source>
        <translation>正在写入图像</translation>
    </message>
    <message>
        <source>A sweep takes one parameter, or two different ones</source>
        <translation>参数扫描需要一个参数，或两个不同的参数</translation>
    </message>
    <message>
        <source>A sweep takes from 1 to %1 points, not %2</source>
        <translation>参数扫描的点数须为 1 到 %1，而不是 %2</translation>
    </message>
    <message>
        <source>A sweep needs labelled probes of at least two people who are in the gallery</source>
        <translation>参数扫描需要注册集中至少两个人的带标签查询图像</translation>
    </message>
    <message>
        <source>%1 has no parameter &quot;%2&quot;. Its parameters are %3</source>
        <translation>%1 没有参数“%2”。其参数有 %3</translation>
    </message>
    <message>
        <source>No probe is labelled with a person who has another photograph in the gallery</source>
        <translation>没有任何查询图像所标注的人在注册集中另有照片</translation>
    </message>
    <message>
        <source>The gallery needs at least two people</source>
        <translation>注册集至少需要两个人</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>描述子</translation>
    </message>
    <message>
        <source>How the texture round a keypoint is summarised. SURF is under US patent 8,165,401.</source>
        <translation>概括关键点周围纹理的方式。SURF 受美国专利 8,165,401 保护。</translation>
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
        <translation>SIFT 和 SURF</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>固定方向</translation>
    </message>
    <message>
        <source>Describes every keypoint as if the face were level. This tells people apart better, but fails on a face turned by more than about 20 degrees.</source>
        <translation>假定人脸端正来描述每个关键点。这样更能区分不同的人，但人脸旋转超过约 20 度时会失效。</translation>
    </message>
    <message>
        <source>Least contrast</source>
        <translation>最低对比度</translation>
    </message>
    <message>
        <source>Fainter keypoints are dropped. A lower value gives more keypoints.</source>
        <translation>对比度更低的关键点将被丢弃。值越小，关键点越多。</translation>
    </message>
    <message>
        <source>Most keypoints</source>
        <translation>关键点数上限</translation>
    </message>
    <message>
        <source>Only this many of the strongest are kept.</source>
        <translation>只保留这么多个最强的关键点。</translation>
    </message>
    <message>
        <source>Edge tolerance</source>
        <translation>边容差</translation>
    </message>
    <message>
        <source>A higher value keeps more keypoints that lie along an edge.</source>
        <translation>值越大，保留的位于边缘上的关键点越多。</translation>
    </message>
    <message>
        <source>Finest scale</source>
        <translation>最小尺度</translation>
    </message>
    <message>
        <source>The blur at which the search starts. A lower value finds more and smaller keypoints.</source>
        <translation>搜索起始时的模糊程度。值越小，找到的关键点越多、越小。</translation>
    </message>
    <message>
        <source>The stored keypoints of an image are damaged</source>
        <translation>某幅图像所存的关键点已损坏</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>it is HEIC, AVIF or video, which cannot be read. Save it as JPEG or PNG</source>
        <translation>它是 HEIC、AVIF 或视频，无法读取。请将其另存为 JPEG 或 PNG</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, PGM, BMP, TIFF, WebP or GIF image</source>
        <translation>它不是 JPEG、PNG、PGM、BMP、TIFF、WebP 或 GIF 图像</translation>
    </message>
    <message>
        <source>it has %1 by %2 pixels, and the limit is %3 megapixels</source>
        <translation>其尺寸为 %1 × %2 像素，而上限为 %3 百万像素</translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation>图像已损坏或不完整</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>聚类数</translation>
    </message>
    <message>
        <source>How many groups each image&apos;s descriptors are gathered into.</source>
        <translation>每幅图像的描述子聚成多少类。</translation>
    </message>
    <message>
        <source>Work of moving</source>
        <translation>搬运代价</translation>
    </message>
    <message>
        <source>The least mean distance over which one image&apos;s clusters can be moved onto the other&apos;s.</source>
        <translation>将一幅图像的聚类搬运到另一幅图像的聚类上所需的最小平均距离。</translation>
    </message>
    <message>
        <source>Earth mover&apos;s distance</source>
        <translation>推土机距离</translation>
    </message>
    <message>
        <source>Compares how the two images&apos; descriptors are distributed.</source>
        <translation>比较两幅图像描述子的分布。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚类</translation>
    </message>
    <message>
        <source>Pixels a side</source>
        <translation>边长像素数</translation>
    </message>
    <message>
        <source>Every image is reduced to a square this wide, and compared pixel by pixel.</source>
        <translation>每幅图像都缩小为此边长的正方形，再逐像素比较。</translation>
    </message>
    <message>
        <source>More come closer to the mixture that uses the fewest gallery images.</source>
        <translation>次数越多，越接近使用注册图像最少的组合。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>The higher it is, the more evenly the probe is shared among the gallery images.</source>
        <translation>值越大，查询图像在各注册图像间分摊得越均匀。</translation>
    </message>
    <message>
        <source>Left unexplained</source>
        <translation>重构残差</translation>
    </message>
    <message>
        <source>How much of the probe this person&apos;s images fail to rebuild.</source>
        <translation>查询图像中无法由此人的图像重构的部分有多少。</translation>
    </message>
    <message>
        <source>Lesser part</source>
        <translation>贡献差距</translation>
    </message>
    <message>
        <source>How much less this image gives to the mixture than the person&apos;s leading one.</source>
        <translation>此图像对组合的贡献比此人贡献最大的图像少多少。</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Sparse representation</source>
        <translation>稀疏表示</translation>
    </message>
    <message>
        <source>Rebuilds a whole, aligned face from a few gallery images and a cover.</source>
        <translation>用少数几幅注册图像加上遮挡项，重构完整且已对齐的人脸。</translation>
    </message>
    <message>
        <source>Mixture</source>
        <translation>线性组合</translation>
    </message>
    <message>
        <source>Collaborative representation</source>
        <translation>协同表示</translation>
    </message>
    <message>
        <source>Rebuilds a whole, aligned face from all the gallery images at once.</source>
        <translation>同时用所有注册图像重构完整且已对齐的人脸。</translation>
    </message>
    <message>
        <source>Scarcity of matches</source>
        <translation>匹配稀少度</translation>
    </message>
    <message>
        <source>1 divided by the number of keypoints that pass the ratio test.</source>
        <translation>通过比值检验的关键点数的倒数。</translation>
    </message>
    <message>
        <source>Loneliest keypoint</source>
        <translation>最孤立的关键点</translation>
    </message>
    <message>
        <source>The farthest that a descriptor of either image lies from all of the other&apos;s.</source>
        <translation>任一图像的描述子到另一图像最近描述子的最大距离。</translation>
    </message>
    <message>
        <source>Lowe&apos;s matching</source>
        <translation>Lowe 匹配</translation>
    </message>
    <message>
        <source>Counts the keypoints that pass the ratio test, wherever they lie.</source>
        <translation>统计通过比值检验的关键点数，不论其位置。</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Hausdorff distance</source>
        <translation>Hausdorff 距离</translation>
    </message>
    <message>
        <source>Scores by the one keypoint that is least like any in the other image.</source>
        <translation>以与另一图像中所有关键点最不相似的那个关键点评分。</translation>
    </message>
    <message>
        <source>The cells of a gallery image are damaged</source>
        <translation>某幅注册图像的单元已损坏</translation>
    </message>
    <message>
        <source>MLERPM dense</source>
        <translation>稠密 MLERPM</translation>
    </message>
    <message>
        <source>Finds where the probe lies on a face, aligns it with MLERPM, and compares the overlap cell by cell under metrics learned from the gallery.</source>
        <translation>找出查询图像在人脸上的位置，用 MLERPM 对齐，再用从注册集学到的度量逐单元比较重叠区域。</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Annealing</source>
        <translation>退火</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Unlikeness to the person</source>
        <translation>与此人的差异度</translation>
    </message>
    <message>
        <source>How the overlap compares with the mean of all this person&apos;s images. 1 is no better than chance.</source>
        <translation>重叠区域与此人所有图像的均值相比的结果。1 表示与随机无异。</translation>
    </message>
    <message>
        <source>Unlikeness to this image</source>
        <translation>与此图像的差异度</translation>
    </message>
    <message>
        <source>How the overlap compares with this one image. 1 is no better than chance.</source>
        <translation>重叠区域与这一幅图像相比的结果。1 表示与随机无异。</translation>
    </message>
    <message>
        <source>Strength of the rivals</source>
        <translation>竞争者强度</translation>
    </message>
    <message>
        <source>How well the runners-up match this probe. It is the same for every candidate.</source>
        <translation>排名紧随其后者与此查询图像的匹配程度。对每个候选人都相同。</translation>
    </message>
    <message>
        <source>Measuring the gallery</source>
        <translation>正在测量注册集</translation>
    </message>
    <message>
        <source>Learning the cells&apos; metrics</source>
        <translation>正在学习各单元的度量</translation>
    </message>
    <message>
        <source>Every cell uses the generic metric; nothing was learned from the gallery&apos;s labels.</source>
        <translation>所有单元都使用通用度量；未从注册集的标签中学习。</translation>
    </message>
    <message>
        <source>A metric for each of %1 cells was learned from %2 images of %3 people.</source>
        <translation>已根据 %3 人的 %2 幅图像，为 %1 个单元分别学习了度量。</translation>
    </message>
    <message>
        <source>The learned cell metrics are damaged</source>
        <translation>学到的单元度量已损坏</translation>
    </message>
    <message>
        <source>Aligning the gallery</source>
        <translation>正在对齐注册集</translation>
    </message>
    <message>
        <source>Learning the cells</source>
        <translation>正在学习各单元</translation>
    </message>
    <message>
        <source>A generic model needs %1 people or more, with two images each</source>
        <translation>通用模型需要至少 %1 人，每人两幅图像</translation>
    </message>
    <message>
        <source>Learn from the gallery</source>
        <translation>从注册集学习</translation>
    </message>
    <message>
        <source>Learns for each cell of the face what tells this gallery&apos;s people apart. Otherwise every cell uses the generic metric.</source>
        <translation>为人脸的每个单元学习区分此注册集中各人的特征。否则所有单元都使用通用度量。</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>保守程度</translation>
    </message>
    <message>
        <source>Added to the variation within a person. More of it trusts the gallery&apos;s fine detail less.</source>
        <translation>加到类内变化上的量。值越大，越不信任注册集的细节。</translation>
    </message>
    <message>
        <source>Weight of generic faces</source>
        <translation>通用人脸的权重</translation>
    </message>
    <message>
        <source>The generic model counts as this many people beside the gallery&apos;s own.</source>
        <translation>除注册集自身的人员外，通用模型相当于这么多个人。</translation>
    </message>
    <message>
        <source>Largest turn</source>
        <translation>最大旋转角</translation>
    </message>
    <message>
        <source>The search turns the probe by up to this many degrees either way.</source>
        <translation>搜索时查询图像向两侧旋转的最大度数。</translation>
    </message>
    <message>
        <source>Poses tried</source>
        <translation>尝试的位姿数</translation>
    </message>
    <message>
        <source>When several poses fit the mean face about as well, up to this many are compared with the gallery, and the one with the most evidence is kept.</source>
        <translation>当多个位姿与平均脸的吻合程度相近时，最多取这么多个与注册集比对，并保留证据最强的一个。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>A cell guides the alignment if its distance to the leading people is below this share of its distance to the average person.</source>
        <translation>若某单元到领先者的距离与它到一般人的距离之比低于此值，则用它引导对齐。</translation>
    </message>
    <message>
        <source>Refine with MLERPM</source>
        <translation>用 MLERPM 细化</translation>
    </message>
    <message>
        <source>Bends the pose so that the matching cells meet, before the final comparison.</source>
        <translation>在最终比对之前对位姿做弯曲调整，使匹配的单元重合。</translation>
    </message>
    <message>
        <source>Emphasis on strong cells</source>
        <translation>对强单元的侧重</translation>
    </message>
    <message>
        <source>Each cell&apos;s likeness is raised to this power. The higher it is, the less a covered cell costs.</source>
        <translation>对每个单元的相似度取此次幂。值越大，被遮挡单元的代价越小。</translation>
    </message>
    <message>
        <source>Share of the person&apos;s mean</source>
        <translation>个人均值的占比</translation>
    </message>
    <message>
        <source>How much of the evidence comes from the mean of all a person&apos;s images. The rest comes from the one image.</source>
        <translation>证据中有多少来自此人所有图像的均值。其余来自单幅图像。</translation>
    </message>
    <message>
        <source>Let cells shift</source>
        <translation>允许单元偏移</translation>
    </message>
    <message>
        <source>Each cell takes the best of nine places, four pixels apart.</source>
        <translation>每个单元在相隔四个像素的九个位置中取最佳者。</translation>
    </message>
    <message>
        <source>Measure against rivals</source>
        <translation>以竞争者为参照</translation>
    </message>
    <message>
        <source>Counts evidence by how far it stands above the runners-up, so that one threshold serves every probe.</source>
        <translation>按高出排名紧随其后者的程度计算证据，使同一阈值适用于所有查询图像。</translation>
    </message>
    <message>
        <source>The stored keypoints of an image were made with other settings</source>
        <translation>某幅图像所存的关键点是用其他设置生成的</translation>
    </message>
    <message>
        <source>A keypoint is matched when its nearest neighbour is closer than this times the second nearest. A higher value lets more through. 0.707 is 0.5 on squared distances.</source>
        <translation>当最近邻距离小于次近邻距离乘以此值时，关键点即被匹配。值越大，通过的越多。0.707 相当于平方距离下的 0.5。</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>The stored landmarks of an image are damaged</source>
        <translation>某幅图像所存的基准点已损坏</translation>
    </message>
    <message>
        <source>Matches graphs of keypoints round the eyes, nose and mouth, and fuses the four verdicts. A covered region abstains.</source>
        <translation>匹配双眼、鼻子和嘴周围的关键点所构成的图，并融合四个区域的判决。被遮挡的区域弃权。</translation>
    </message>
    <message>
        <source>Regions and belief</source>
        <translation>区域与信度</translation>
    </message>
    <message>
        <source>Relaxation</source>
        <translation>松弛迭代</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>左眼</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>右眼</translation>
    </message>
    <message>
        <source>Nose</source>
        <translation>鼻子</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>What this region multiplies the distance by: below 1 when it speaks for the match, above 1 when against, and 1 when it is hidden.</source>
        <translation>此区域对距离所乘的系数：支持匹配时小于 1，反对时大于 1，被遮挡时为 1。</translation>
    </message>
    <message>
        <source>Region radius</source>
        <translation>区域半径</translation>
    </message>
    <message>
        <source>How far from a landmark its keypoints may lie, as a share of the distance between the eyes.</source>
        <translation>关键点到其基准点的最大距离，以两眼间距的比例表示。</translation>
    </message>
    <message>
        <source>Even score</source>
        <translation>中立分数</translation>
    </message>
    <message>
        <source>A region that scores more than this speaks for the match, and one that scores less speaks against it.</source>
        <translation>区域分数高于此值则支持匹配，低于此值则反对。</translation>
    </message>
    <message>
        <source>Trust in a region</source>
        <translation>区域可信度</translation>
    </message>
    <message>
        <source>How much belief a region in plain view may commit. Near 1, one region can veto the others.</source>
        <translation>清晰可见的区域最多可分配多少信度。接近 1 时，一个区域即可否决其他区域。</translation>
    </message>
    <message>
        <source>Hidden below</source>
        <translation>遮挡判定阈值</translation>
    </message>
    <message>
        <source>A region that looks less like an eye, nose or mouth than this is taken to be covered, and abstains. At 0 every region has its say.</source>
        <translation>与眼、鼻或嘴的相似程度低于此值的区域视为被遮挡并弃权。为 0 时，所有区域都参与表决。</translation>
    </message>
    <message>
        <source>Texture tolerance</source>
        <translation>纹理容差</translation>
    </message>
    <message>
        <source>How far two keypoints&apos; descriptors may differ and still count as alike.</source>
        <translation>两个关键点的描述子相差多少仍可算作相似。</translation>
    </message>
    <message>
        <source>How far the lengths of two edges may differ, as a share of the distance between the eyes.</source>
        <translation>两条边的长度允许相差多少，以两眼间距的比例表示。</translation>
    </message>
    <message>
        <source>Pull of no partner</source>
        <translation>不配对倾向</translation>
    </message>
    <message>
        <source>A keypoint starts out unpaired unless a partner is more alike than this.</source>
        <translation>除非有对应点的相似度高于此值，否则关键点起初不配对。</translation>
    </message>
    <message>
        <source>Partners considered</source>
        <translation>候选对应点数</translation>
    </message>
    <message>
        <source>Each keypoint chooses among this many of its most alike partners.</source>
        <translation>每个关键点从这么多个最相似的对应点中选择。</translation>
    </message>
    <message>
        <source>Stopping change</source>
        <translation>收敛阈值</translation>
    </message>
    <message>
        <source>Relaxation stops once no probability changes by this much in a round.</source>
        <translation>当一轮中所有概率的变化都小于此值时，松弛迭代停止。</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>最大轮数</translation>
    </message>
    <message>
        <source>Relaxation stops after this many rounds. With none, texture alone picks the partners.</source>
        <translation>松弛迭代在这么多轮后停止。为 0 时，仅凭纹理选择对应点。</translation>
    </message>
    <message>
        <source>First temperature</source>
        <translation>初始温度</translation>
    </message>
    <message>
        <source>C at the start, in square pixels. The hotter it is, the farther a point looks for a partner.</source>
        <translation>C 的初始值，单位为平方像素。温度越高，点寻找对应点的范围越远。</translation>
    </message>
    <message>
        <source>Last temperature</source>
        <translation>终止温度</translation>
    </message>
    <message>
        <source>Annealing ends when C falls below this. The colder it is, the more definite the pairs.</source>
        <translation>C 低于此值时退火结束。温度越低，配对越确定。</translation>
    </message>
    <message>
        <source>Cooling rate</source>
        <translation>降温速率</translation>
    </message>
    <message>
        <source>C is multiplied by this after each iteration. Nearer to 1 is slower and more careful.</source>
        <translation>每次迭代后 C 乘以此值。越接近 1，越慢也越精细。</translation>
    </message>
    <message>
        <source>Reward for a pair</source>
        <translation>配对奖励</translation>
    </message>
    <message>
        <source>Tau, in square pixels. Two points whose position and texture cost more than this stay unpaired.</source>
        <translation>τ，单位为平方像素。位置与纹理代价超过此值的两点不配对。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Lambda 2 at the start. The higher it is, the less the warp bends.</source>
        <translation>λ2 的初始值。值越大，形变的弯曲越小。</translation>
    </message>
    <message>
        <source>Softening rate</source>
        <translation>软化速率</translation>
    </message>
    <message>
        <source>The stiffness is multiplied by this after each iteration.</source>
        <translation>每次迭代后刚度乘以此值。</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点数</translation>
    </message>
    <message>
        <source>The most points round which the warp can bend. With none it is affine.</source>
        <translation>形变可围绕其弯曲的点数上限。为 0 时即为仿射变换。</translation>
    </message>
    <message>
        <source>Reach of an anchor</source>
        <translation>锚点作用范围</translation>
    </message>
    <message>
        <source>Sigma, in square pixels. The larger it is, the wider each bend.</source>
        <translation>σ，单位为平方像素。值越大，每处弯曲的范围越宽。</translation>
    </message>
    <message>
        <source>Pull toward the start</source>
        <translation>初值约束</translation>
    </message>
    <message>
        <source>Holds the warp&apos;s turn, scale and skew near their first values while it is hot. With none, the points first shrink together.</source>
        <translation>在高温阶段使形变的旋转、缩放和错切保持在初值附近。为 0 时，各点会先收缩到一起。</translation>
    </message>
    <message>
        <source>Normalising sweeps</source>
        <translation>归一化次数</translation>
    </message>
    <message>
        <source>How often in each iteration the rows and columns of the match matrix are made to sum to 1.</source>
        <translation>每次迭代中，将匹配矩阵各行各列之和归一化为 1 的次数。</translation>
    </message>
    <message>
        <source>Early stop</source>
        <translation>提前终止</translation>
    </message>
    <message>
        <source>Annealing ends once the energy changes by less than this. Zero runs the whole schedule.</source>
        <translation>能量变化小于此值时退火结束。为 0 时运行完整的退火过程。</translation>
    </message>
    <message>
        <source>Comparing neighbours before and after</source>
        <translation>正在比较学习前后的近邻</translation>
    </message>
    <message>
        <source>No person has two images, so nothing was learned and the metric is the identity.</source>
        <translation>没有人拥有两幅图像，因此未进行学习，度量为单位矩阵。</translation>
    </message>
    <message>
        <source>Learning the metric, round %1 of %2</source>
        <translation>正在学习度量，第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Too few keypoints pair up between images of one person to learn from, so the metric is the identity.</source>
        <translation>同一人的图像之间配对的关键点太少，无法学习，因此度量为单位矩阵。</translation>
    </message>
    <message>
        <source>Learned from %1 paired keypoints in %2 images.</source>
        <translation>已根据 %2 幅图像中 %1 个配对的关键点完成学习。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>Each image is drawn toward this many of the same person, and pushed from as many of others.</source>
        <translation>每幅图像被拉向这么多幅同人图像，并被推离同样多的异人图像。</translation>
    </message>
    <message>
        <source>Weight of pushing</source>
        <translation>推离项权重</translation>
    </message>
    <message>
        <source>Zeta: how much it costs when another person&apos;s image is nearer than the same person&apos;s.</source>
        <translation>ζ：异人图像比同人图像更近时的代价。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>How many numbers describe a keypoint after learning, in fours. Fewer are quicker to match.</source>
        <translation>学习后用多少个数描述一个关键点，取 4 的倍数。维数越少，匹配越快。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How often the gallery images are aligned afresh under the metric learned so far.</source>
        <translation>用当前学到的度量重新对齐注册图像的次数。</translation>
    </message>
    <message>
        <source>Steps in a round</source>
        <translation>每轮步数</translation>
    </message>
    <message>
        <source>How often the metric is improved in each round.</source>
        <translation>每轮中改进度量的次数。</translation>
    </message>
    <message>
        <source>Images to learn from</source>
        <translation>用于学习的图像数</translation>
    </message>
    <message>
        <source>At most this many gallery images are compared with their neighbours.</source>
        <translation>最多将这么多幅注册图像与其近邻比较。</translation>
    </message>
    <message>
        <source>The learned metric is damaged, or was made by a later version</source>
        <translation>学到的度量已损坏，或由更高的版本生成</translation>
    </message>
    <message>
        <source>ERPM</source>
        <translation>ERPM</translation>
    </message>
    <message>
        <source>Aligns keypoints by position and texture, and learns nothing.</source>
        <translation>根据位置和纹理对齐关键点，不进行学习。</translation>
    </message>
    <message>
        <source>RPM</source>
        <translation>RPM</translation>
    </message>
    <message>
        <source>Aligns the matched keypoints by position alone.</source>
        <translation>仅根据位置对齐已匹配的关键点。</translation>
    </message>
    <message>
        <source>MLERPM</source>
        <translation>MLERPM</translation>
    </message>
    <message>
        <source>Aligns keypoints by position and texture, under a metric learned from the gallery.</source>
        <translation>用从注册集学到的度量，根据位置和纹理对齐关键点。</translation>
    </message>
    <message>
        <source>Metric learning</source>
        <translation>度量学习</translation>
    </message>
    <message>
        <source>Weight of texture</source>
        <translation>纹理权重</translation>
    </message>
    <message>
        <source>Lambda 1 times the trace of the metric: how much a difference in texture counts against one in position.</source>
        <translation>λ1 乘以度量矩阵的迹：纹理差异相对于位置差异的权重。</translation>
    </message>
    <message>
        <source>Fewest pairs</source>
        <translation>最少点对数</translation>
    </message>
    <message>
        <source>A comparison that ends with fewer paired keypoints fails.</source>
        <translation>最终配对的关键点少于此数时，比对失败。</translation>
    </message>
    <message>
        <source>First warp</source>
        <translation>初始形变</translation>
    </message>
    <message>
        <source>Where annealing starts: at the turn and scale that most matches agree on, or with the probe as it lies, which suits faces that are nearly level.</source>
        <translation>退火的起点：多数匹配一致认可的旋转和缩放，或查询图像的原状；后者适用于基本端正的人脸。</translation>
    </message>
    <message>
        <source>Voted by the matches</source>
        <translation>由匹配投票决定</translation>
    </message>
    <message>
        <source>As it lies</source>
        <translation>保持原状</translation>
    </message>
    <message>
        <source>Mean difference</source>
        <translation>平均差异</translation>
    </message>
    <message>
        <source>How far paired keypoints differ, in position after the warp and in texture.</source>
        <translation>配对的关键点在形变后的位置和纹理上相差多少。</translation>
    </message>
    <message>
        <source>Skew of the warp</source>
        <translation>形变的错切度</translation>
    </message>
    <message>
        <source>1 when the probe was only turned and scaled; more when it had to be stretched one way.</source>
        <translation>查询图像仅经旋转和缩放时为 1；需沿某一方向拉伸时大于 1。</translation>
    </message>
    <message>
        <source>Scarcity of pairs</source>
        <translation>点对稀少度</translation>
    </message>
    <message>
        <source>1 divided by the number of paired keypoints.</source>
        <translation>配对关键点数的倒数。</translation>
    </message>
    <message>
        <source>Finding keypoints</source>
        <translation>正在检测关键点</translation>
    </message>
    <message>
        <source>the image is too flat or too small to describe</source>
        <translation>图像过于平坦或太小，无法描述</translation>
    </message>
    <message>
        <source>too few keypoints match</source>
        <translation>匹配的关键点太少</translation>
    </message>
    <message>
        <source>the warp collapsed</source>
        <translation>形变发生坍缩</translation>
    </message>
    <message>
        <source>the warp is a mirror image</source>
        <translation>形变为镜像翻转</translation>
    </message>
    <message>
        <source>the eyes, nose and mouth were not found</source>
        <translation>未找到眼睛、鼻子和嘴</translation>
    </message>
    <message>
        <source>the two images show no part in common</source>
        <translation>两幅图像没有共同的部分</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;. The methods are %2</source>
        <translation>没有“%1”方法。可用的方法有 %2</translation>
    </message>
    <message>
        <source>The warp folds %1% of the probe over itself.</source>
        <translation>形变使查询图像的 %1% 发生折叠。</translation>
    </message>
    <message>
        <source>The warp stretches the probe %1 times as much one way as the other.</source>
        <translation>形变在一个方向上对查询图像的拉伸是另一方向的 %1 倍。</translation>
    </message>
    <message>
        <source>Little holds the warp: its pairs number %1 and span %2% of the probe.</source>
        <translation>形变缺乏支撑：仅有 %1 个点对，覆盖查询图像的 %2%。</translation>
    </message>
    <message>
        <source>Gallery image</source>
        <translation>注册图像</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>Scoring probes</source>
        <translation>正在为查询图像评分</translation>
    </message>
    <message>
        <source>The learned model does not fit these settings of %1</source>
        <translation>学到的模型与 %1 的这些设置不符</translation>
    </message>
    <message>
        <source>Describing the gallery</source>
        <translation>正在提取注册集特征</translation>
    </message>
    <message>
        <source>The gallery has no images</source>
        <translation>注册集中没有图像</translation>
    </message>
    <message>
        <source>No gallery image can be used. %1</source>
        <translation>没有可用的注册图像。%1</translation>
    </message>
    <message>
        <source>The gallery image %1 has no person. Put each person&apos;s images in a folder with that person&apos;s name.</source>
        <translation>注册图像 %1 没有身份。请将每个人的图像放入以其姓名命名的文件夹。</translation>
    </message>
    <message>
        <source>The gallery was enrolled for %1, not %2.</source>
        <translation>此注册集是为 %1 而不是 %2 注册的。</translation>
    </message>
    <message>
        <source>The gallery was enrolled with %1 = %2, not %3.</source>
        <translation>此注册集注册时 %1 = %2，而不是 %3。</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are %2</source>
        <translation>没有“%1”预设。可用的预设有 %2</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The settings that recognised best in our measurements.</source>
        <translation>在我们的测量中识别效果最好的设置。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>论文</translation>
    </message>
    <message>
        <source>Every value that the papers state.</source>
        <translation>论文中给出的所有取值。</translation>
    </message>
    <message>
        <source>Demonstration</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>The whole annealing schedule with a free warp: the points contract, expand and lock on.</source>
        <translation>形变不受约束的完整退火过程：各点先收缩，再扩张，最后锁定。</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is missing or damaged</source>
        <translation>设置“%1”缺失或已损坏</translation>
    </message>
    <message>
        <source>No method has a parameter &quot;%1&quot;</source>
        <translation>没有任何方法具有参数“%1”</translation>
    </message>
    <message>
        <source>There is nobody called &quot;%1&quot; in the gallery</source>
        <translation>注册集中没有名为“%1”的人</translation>
    </message>
    <message>
        <source>expected two paths and a label, 1 for the same person or 0 for two people, or a line of LFW&apos;s pairs.txt</source>
        <translation>应为两个路径加一个标签（1 表示同一人，0 表示不同的人），或 LFW 的 pairs.txt 中的一行</translation>
    </message>
    <message>
        <source>%1 holds no pairs. Each line needs two paths and a label, 1 or 0.</source>
        <translation>%1 中没有图像对。每行需要两个路径和一个标签（1 或 0）。</translation>
    </message>
    <message>
        <source>it is damaged at line %1: %2</source>
        <translation>其第 %1 行已损坏：%2</translation>
    </message>
    <message>
        <source>it is not a project file</source>
        <translation>它不是项目文件</translation>
    </message>
    <message>
        <source>it is not a gallery file</source>
        <translation>它不是注册集文件</translation>
    </message>
    <message>
        <source>it is not a model file</source>
        <translation>它不是模型文件</translation>
    </message>
    <message>
        <source>it is not a shard file</source>
        <translation>它不是分片文件</translation>
    </message>
    <message>
        <source>One part of the file would be over 2 GiB</source>
        <translation>文件的某一部分将超过 2 GiB</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>它已损坏或不完整</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer partface; this one reads up to version %2</source>
        <translation>其格式版本为 %1，来自更新的 partface；本程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>%1 holds no scores. A score file is a CSV with the columns bio_ref_subject_id, probe_subject_id and score, or has bob&apos;s 2, 4 or 5 columns. PyEER&apos;s two files are opened together.</source>
        <translation>%1 中没有分数。分数文件应为含 bio_ref_subject_id、probe_subject_id 和 score 列的 CSV，或 bob 的 2、4、5 列格式。PyEER 的两个文件须一起打开。</translation>
    </message>
    <message>
        <source>the header has two columns called %1</source>
        <translation>表头中有两列名为 %1</translation>
    </message>
    <message>
        <source>the header has no column called %1</source>
        <translation>表头中没有名为 %1 的列</translation>
    </message>
    <message>
        <source>the score %1 is not a number</source>
        <translation>分数 %1 不是数字</translation>
    </message>
    <message>
        <source>it is not clear whether commas and points mark decimals or thousands, as in %1. Save the scores with one decimal mark and no thousands mark.</source>
        <translation>无法判断逗号和句点是小数点还是千位分隔符，例如 %1。保存分数时请只用一种小数点，且不用千位分隔符。</translation>
    </message>
    <message>
        <source>the score %1 is too large</source>
        <translation>分数 %1 过大</translation>
    </message>
    <message>
        <source>the label %1 is neither 1, for mated, nor -1</source>
        <translation>标签 %1 既不是 1（同人）也不是 -1</translation>
    </message>
    <message>
        <source>there are %1 fields, not %2. A name or a number may hold the separator.</source>
        <translation>有 %1 个字段，而不是 %2 个。名称或数字中可能含有分隔符。</translation>
    </message>
    <message>
        <source>the field %1 is empty</source>
        <translation>字段 %1 为空</translation>
    </message>
    <message>
        <source>The scores in %1 look like distances: mated pairs score lower than the others, where similarities were expected.</source>
        <translation>%1 中的分数看起来是距离：同人对的分数低于其他对，而此处应为相似度。</translation>
    </message>
    <message>
        <source>Reading scores</source>
        <translation>正在读取分数</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Writing scores</source>
        <translation>正在写入分数</translation>
    </message>
    <message>
        <source>These scores name no people, so they fit only the 2-column and PyEER formats</source>
        <translation>这些分数不含身份，因此只能使用 2 列格式和 PyEER 格式</translation>
    </message>
    <message>
        <source>Merging shards</source>
        <translation>正在合并分片</translation>
    </message>
    <message>
        <source>%1 and %2 are shards of different jobs: their inputs, settings, number of shards or version of partface differ</source>
        <translation>%1 和 %2 是不同任务的分片：它们的输入、设置、分片数或 partface 版本不同</translation>
    </message>
    <message>
        <source>%1 and %2 are the same shard</source>
        <translation>%1 和 %2 是同一个分片</translation>
    </message>
    <message>
        <source>Shards are missing: %1</source>
        <translation>缺少分片：%1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1: an animation&apos;s name must end in .gif, or in .png, .svg or .pdf for numbered frames.</source>
        <translation>%1：动画的文件名必须以 .gif 结尾；编号的帧序列则以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>There is nothing to animate, since this comparison has no iterations. %1.</source>
        <translation>此次比对没有迭代过程，无法生成动画。%1。</translation>
    </message>
    <message>
        <source>Drawing frames</source>
        <translation>正在绘制帧</translation>
    </message>
    <message>
        <source>%1 is %2, and must be from %3 to %4.</source>
        <translation>%1为 %2，但必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>%1: a figure&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>%1：插图的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The width in millimetres</source>
        <translation>宽度（毫米）</translation>
    </message>
    <message>
        <source>The height in millimetres</source>
        <translation>高度（毫米）</translation>
    </message>
    <message>
        <source>The resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>The font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>The image&apos;s size in megapixels</source>
        <translation>图像大小（百万像素）</translation>
    </message>
    <message>
        <source>A GIF can be at most %1 pixels a side. Lower the width or the resolution.</source>
        <translation>GIF 的边长最多为 %1 像素。请减小宽度或分辨率。</translation>
    </message>
    <message>
        <source>The GIF could not be encoded.</source>
        <translation>无法编码 GIF。</translation>
    </message>
    <message>
        <source>Rows: %L1</source>
        <translation>行数：%L1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键名</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 到 %3）</translation>
    </message>
    <message>
        <source>too few comparisons</source>
        <translation>比对次数太少</translation>
    </message>
    <message>
        <source>EER, as bob.measure has it</source>
        <translation>EER，按 bob.measure 的算法</translation>
    </message>
    <message>
        <source>FNMR at an FMR of at most %1</source>
        <translation>FMR 不超过 %1 时的 FNMR</translation>
    </message>
    <message>
        <source>FNIR at an FPIR of at most %1</source>
        <translation>FPIR 不超过 %1 时的 FNIR</translation>
    </message>
    <message>
        <source>Comparisons of the same person</source>
        <translation>同人比对</translation>
    </message>
    <message>
        <source>Comparisons of different people</source>
        <translation>异人比对</translation>
    </message>
    <message>
        <source>Failed comparisons</source>
        <translation>失败的比对</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals from a bootstrap over people.</source>
        <translation>所示范围为 95% 置信区间，由按人重采样的自助法得出。</translation>
    </message>
    <message>
        <source>To make this report again</source>
        <translation>重新生成此报告</translation>
    </message>
    <message>
        <source>Made by partface %1, a research tool. Its scores alone are no ground for a decision about a person.</source>
        <translation>由研究工具 partface %1 生成。不能仅凭其分数对任何人作出决定。</translation>
    </message>
    <message>
        <source>%1: a match, within the threshold of %2</source>
        <translation>%1：匹配，在阈值 %2 之内</translation>
    </message>
    <message>
        <source>%1: no match, beyond the threshold of %2</source>
        <translation>%1：不匹配，超出阈值 %2</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 与 %2 的比对</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>注册集</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>查询图像</translation>
    </message>
    <message>
        <source>Evaluation of %1</source>
        <translation>%1 的评估</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Bending</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>查询图像</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>外点</translation>
    </message>
    <message>
        <source>temperature %1 · stiffness %2 · matched %3</source>
        <translation>温度 %1 · 刚度 %2 · 已匹配 %3</translation>
    </message>
    <message>
        <source>Iteration %1 of %2</source>
        <translation>第 %1 次迭代，共 %2 次</translation>
    </message>
    <message>
        <source>Point sets</source>
        <translation>点集</translation>
    </message>
    <message>
        <source>with the probe&apos;s grid</source>
        <translation>附查询图像的网格</translation>
    </message>
    <message>
        <source>bent to fit the gallery</source>
        <translation>已弯曲以贴合注册图像</translation>
    </message>
    <message>
        <source>Warped probe</source>
        <translation>形变后的查询图像</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>相似</translation>
    </message>
    <message>
        <source>unlike</source>
        <translation>不相似</translation>
    </message>
    <message>
        <source>Error image</source>
        <translation>误差图像</translation>
    </message>
    <message>
        <source>Correspondence</source>
        <translation>对应关系</translation>
    </message>
    <message>
        <source>(a) Keypoints</source>
        <translation>(a) 关键点</translation>
    </message>
    <message>
        <source>(b) Selection</source>
        <translation>(b) 筛选</translation>
    </message>
    <message>
        <source>(c) Alignment</source>
        <translation>(c) 对齐</translation>
    </message>
    <message>
        <source>Iteration %1</source>
        <translation>第 %1 次迭代</translation>
    </message>
    <message>
        <source>(d) Result</source>
        <translation>(d) 结果</translation>
    </message>
    <message>
        <source>Stages (Weng&apos;s Figure 2)</source>
        <translation>各阶段（Weng 论文图 2）</translation>
    </message>
    <message>
        <source>It. %1</source>
        <translation>迭代 %1</translation>
    </message>
    <message>
        <source>Warped</source>
        <translation>形变后</translation>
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
        <translation>迭代过程（Weng 论文图 3）</translation>
    </message>
    <message>
        <source>False match rate (%)</source>
        <translation>错误匹配率 (%)</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>True match rate (%)</source>
        <translation>正确匹配率 (%)</translation>
    </message>
    <message>
        <source>ROC, linear</source>
        <translation>ROC，线性</translation>
    </message>
    <message>
        <source>DET</source>
        <translation>DET</translation>
    </message>
    <message>
        <source>False non-match rate (%)</source>
        <translation>错误不匹配率 (%)</translation>
    </message>
    <message>
        <source>CMC</source>
        <translation>CMC</translation>
    </message>
    <message>
        <source>Identified (%)</source>
        <translation>识别率 (%)</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Share of its kind (%)</source>
        <translation>在同类中的占比 (%)</translation>
    </message>
    <message>
        <source>Open set</source>
        <translation>开集</translation>
    </message>
    <message>
        <source>Strangers accepted, FPIR (%)</source>
        <translation>陌生人误识率 FPIR (%)</translation>
    </message>
    <message>
        <source>Enrolled missed, FNIR (%)</source>
        <translation>已注册者漏识率 FNIR (%)</translation>
    </message>
    <message>
        <source>%1: rank 1 %2</source>
        <translation>%1：Rank-1 %2</translation>
    </message>
    <message>
        <source>%1: EER %2</source>
        <translation>%1：EER %2</translation>
    </message>
    <message>
        <source>Rank, by person</source>
        <translation>排名，按人</translation>
    </message>
    <message>
        <source>Rank, by image</source>
        <translation>排名，按图像</translation>
    </message>
    <message>
        <source>Same person: %L1</source>
        <translation>同人：%L1</translation>
    </message>
    <message>
        <source>Different people: %L1</source>
        <translation>异人：%L1</translation>
    </message>
    <message>
        <source>The end bars hold all beyond</source>
        <translation>两端的柱包含所有超出范围的值</translation>
    </message>
    <message>
        <source>Rank %1 or better: %2</source>
        <translation>前 %1 名：%2</translation>
    </message>
    <message>
        <source>Probes: %L1</source>
        <translation>查询图像：%L1</translation>
    </message>
    <message>
        <source>One threshold makes no errors</source>
        <translation>存在一个零错误的阈值</translation>
    </message>
    <message>
        <source>Enrolled probes: %L1, strangers: %L2</source>
        <translation>已注册者的查询图像：%L1，陌生人：%L2</translation>
    </message>
    <message>
        <source>AUC %1</source>
        <translation>AUC %1</translation>
    </message>
    <message>
        <source>At %1: FPIR %2, FNIR %3</source>
        <translation>在 %1 处：FPIR %2，FNIR %3</translation>
    </message>
    <message>
        <source>At %1: FMR %2, FNMR %3</source>
        <translation>在 %1 处：FMR %2，FNMR %3</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>ROC and CMC</source>
        <translation>ROC 与 CMC</translation>
    </message>
    <message>
        <source>For</source>
        <translation>支持</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>反对</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This cell speaks for the match. Its similarity is %1.</source>
        <translation>此单元支持匹配。其相似度为 %1。</translation>
    </message>
    <message>
        <source>This cell speaks against the match. Its similarity is %1.</source>
        <translation>此单元反对匹配。其相似度为 %1。</translation>
    </message>
    <message>
        <source>This cell was judged covered. Its similarity is %1.</source>
        <translation>此单元被判为遮挡。其相似度为 %1。</translation>
    </message>
    <message>
        <source>%1. This method does not split it into parts.</source>
        <translation>%1。此方法不将其分解为各项。</translation>
    </message>
    <message>
        <source>The true person has no distance: %1.</source>
        <translation>真实身份没有距离：%1。</translation>
    </message>
    <message>
        <source>The true person wins, since the rival has no distance: %1.</source>
        <translation>真实身份胜出，因为竞争者没有距离：%1。</translation>
    </message>
    <message>
        <source>The two are equally close, and a tie counts against the true person.</source>
        <translation>两者同样接近，平局按真实身份落败计。</translation>
    </message>
    <message>
        <source>The true person wins, with a distance of %1 against %2.</source>
        <translation>真实身份胜出，距离为 %1 对 %2。</translation>
    </message>
    <message>
        <source>The rival wins, with a distance of %1 against %2.</source>
        <translation>竞争者胜出，距离为 %1 对 %2。</translation>
    </message>
    <message>
        <source>The true person wins, mostly on “%1”: %2 against the rival&apos;s %3.</source>
        <translation>真实身份胜出，主要凭借“%1”：%2，而竞争者为 %3。</translation>
    </message>
    <message>
        <source>The rival wins, mostly on “%1”: %2 against the true person&apos;s %3.</source>
        <translation>竞争者胜出，主要凭借“%1”：%2，而真实身份为 %3。</translation>
    </message>
    <message>
        <source>True person</source>
        <translation>真实身份</translation>
    </message>
    <message>
        <source>Best rival</source>
        <translation>最强竞争者</translation>
    </message>
    <message>
        <source>True person and best rival</source>
        <translation>真实身份与最强竞争者</translation>
    </message>
    <message>
        <source>Rank 1 (%)</source>
        <translation>Rank-1 (%)</translation>
    </message>
    <message>
        <source>EER (%)</source>
        <translation>EER (%)</translation>
    </message>
    <message>
        <source>worst, %1</source>
        <translation>最差，%1</translation>
    </message>
    <message>
        <source>best, %1</source>
        <translation>最佳，%1</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>rank 1 of %1 at %2</source>
        <translation>%2 时 Rank-1 为 %1</translation>
    </message>
    <message>
        <source>EER of %1 at %2</source>
        <translation>%2 时 EER 为 %1</translation>
    </message>
    <message>
        <source>The first point is on its way.</source>
        <translation>正在计算第一个点。</translation>
    </message>
    <message>
        <source>◇ Best: %1. On the people held out of the sweep: %2, against %3 before.</source>
        <translation>◇ 最佳：%1。在未参与扫描的留出人员上：%2，此前为 %3。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>click a point to adopt it</source>
        <translation>单击某个点即可采用</translation>
    </message>
    <message>
        <source>Accuracy under cover</source>
        <translation>遮挡下的准确率</translation>
    </message>
    <message>
        <source>%1 covered: rank 1 of %2</source>
        <translation>遮挡 %1：Rank-1 为 %2</translation>
    </message>
    <message>
        <source>Share of each probe covered (%)</source>
        <translation>每幅查询图像的遮挡比例 (%)</translation>
    </message>
    <message>
        <source>Rate (%)</source>
        <translation>比率 (%)</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>No distance: %1</source>
        <translation>无距离：%1</translation>
    </message>
    <message>
        <source>The two faces</source>
        <translation>两张人脸</translation>
    </message>
    <message>
        <source>The comparison stopped before this step: %1. Try another candidate, or change the parameters.</source>
        <translation>比对在此步骤之前已停止：%1。请尝试其他候选人，或更改参数。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>This pair</source>
        <translation>此点对</translation>
    </message>
    <message>
        <source>Outlier slot</source>
        <translation>外点槽位</translation>
    </message>
    <message>
        <source>Click a keypoint to see what became of it.</source>
        <translation>单击关键点可查看其最终去向。</translation>
    </message>
    <message>
        <source>This comparison has no keypoints to inspect.</source>
        <translation>此次比对没有可查看的关键点。</translation>
    </message>
    <message>
        <source>Keypoint %1</source>
        <translation>关键点 %1</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>对应点</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Nearest distance %1, second %2. Their ratio is %3, and the test needs less than %4.</source>
        <translation>最近邻距离 %1，次近邻距离 %2。比值为 %3，检验要求小于 %4。</translation>
    </message>
    <message>
        <source>Nearest distance %1.</source>
        <translation>最近邻距离 %1。</translation>
    </message>
    <message>
        <source>One keypoint</source>
        <translation>单个关键点</translation>
    </message>
    <message>
        <source>This method matches no keypoints across the whole face. Choose another method to see them.</source>
        <translation>此方法不在整张人脸上匹配关键点。要查看关键点，请选择其他方法。</translation>
    </message>
    <message>
        <source>Kept: %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Outliers: %1</source>
        <translation>外点：%1</translation>
    </message>
    <message>
        <source>Rejected by the ratio test: %1</source>
        <translation>被比值检验拒绝：%1</translation>
    </message>
    <message>
        <source>Dropped before the ratio test: it was offered no gallery keypoint.</source>
        <translation>在比值检验之前被剔除：没有可供其匹配的注册关键点。</translation>
    </message>
    <message>
        <source>Kept, with a final weight of %1.</source>
        <translation>已保留，最终权重为 %1。</translation>
    </message>
    <message>
        <source>Dropped by the alignment, which found no partner that fits the warp.</source>
        <translation>在对齐时被剔除：未找到符合形变的对应点。</translation>
    </message>
    <message>
        <source>Dropped by the ratio test: its best match does not stand out from the rest.</source>
        <translation>被比值检验剔除：其最佳匹配并不明显优于其余匹配。</translation>
    </message>
    <message>
        <source>Keypoints: %1 and %2</source>
        <translation>关键点：%1 个和 %2 个</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Same person</source>
        <translation>同一人</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>其他人</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>image %1 of %2</source>
        <translation>第 %1 幅图像，共 %2 幅</translation>
    </message>
    <message>
        <source>Farthest of the same person</source>
        <translation>同一人中最远的图像</translation>
    </message>
    <message>
        <source>Neighbours before</source>
        <translation>学习前的近邻</translation>
    </message>
    <message>
        <source>After learning</source>
        <translation>学习后</translation>
    </message>
    <message>
        <source>click for another image</source>
        <translation>单击切换图像</translation>
    </message>
    <message>
        <source>Metric learning (Weng&apos;s Figure 4)</source>
        <translation>度量学习（Weng 论文图 4）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>abstains</source>
        <translation>弃权</translation>
    </message>
    <message>
        <source>Belief in a match %1 · conflict %2</source>
        <translation>匹配信度 %1 · 冲突 %2</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Fused</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>This method uses no landmarks. Choose the landmark graphs to see them.</source>
        <translation>此方法不使用基准点。要查看基准点，请选择“基准点图匹配”。</translation>
    </message>
    <message>
        <source>No landmarks were found. Drag the four marks on each face to the eyes, the nose and the mouth.</source>
        <translation>未找到基准点。请将每张人脸上的四个标记拖到双眼、鼻子和嘴上。</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>基准点</translation>
    </message>
    <message>
        <source>Paired at round %1 of %2</source>
        <translation>第 %1 轮的配对，共 %2 轮</translation>
    </message>
    <message>
        <source>Hidden, so it abstains</source>
        <translation>被遮挡，因此弃权</translation>
    </message>
    <message>
        <source>%1 · %2 against %3</source>
        <translation>%1 · %2 对 %3</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比对</translation>
    </message>
    <message>
        <source>No distance</source>
        <translation>无距离</translation>
    </message>
    <message>
        <source>Score matrix</source>
        <translation>分数矩阵</translation>
    </message>
    <message>
        <source>far, %1 or more</source>
        <translation>远，%1 或以上</translation>
    </message>
    <message>
        <source>close, %1</source>
        <translation>近，%1</translation>
    </message>
    <message>
        <source>Gallery images, by person: %L1</source>
        <translation>注册图像，按人排列：%L1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Distance, their sum</source>
        <translation>距离（各项之和）</translation>
    </message>
    <message>
        <source>Distance, their product</source>
        <translation>距离（各项之积）</translation>
    </message>
    <message>
        <source>Lower speaks for a match</source>
        <translation>越小越支持匹配</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>卷帘</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Warped probe %1% over gallery</source>
        <translation>形变后的查询图像以 %1% 叠加于注册图像</translation>
    </message>
    <message>
        <source>This method does not warp the probe. Choose another method to see a warp.</source>
        <translation>此方法不对查询图像做形变。要查看形变，请选择其他方法。</translation>
    </message>
    <message>
        <source>No fold, heavy skew or thin support.</source>
        <translation>没有折叠、严重错切或支撑不足。</translation>
    </message>
    <message>
        <source>Pairs: %1 · probe spanned: %2 · skew: %3 · folded: %4</source>
        <translation>点对：%1 · 覆盖查询图像：%2 · 错切：%3 · 折叠：%4</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>形变</translation>
    </message>
    <message>
        <source>and the pairs that hold it</source>
        <translation>以及支撑它的点对</translation>
    </message>
    <message>
        <source>Learned from %1 images of %2 people.</source>
        <translation>已根据 %2 人的 %1 幅图像完成学习。</translation>
    </message>
    <message>
        <source>Makes the generic face model that is built into the program.</source>
        <translation>生成程序内置的通用人脸模型。</translation>
    </message>
    <message>
        <source>Aligned LFW photographs, a folder a person. People with exactly two are used.</source>
        <translation>已对齐的 LFW 照片，每人一个文件夹。只使用恰好有两张照片的人。</translation>
    </message>
    <message>
        <source>Gets the model; see resources/models in the source.</source>
        <translation>用于写入模型；参见源代码中的 resources/models。</translation>
    </message>
    <message>
        <source>%1 is a copy of %2</source>
        <translation>%1 是 %2 的副本</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>How wide a patch describes a keypoint, against the usual. A wider one is more distinctive, and more easily spoiled by a cover.</source>
        <translation>用于描述关键点的图像块宽度，相对于常规宽度。越宽区分力越强，但也越容易受遮挡影响。</translation>
    </message>
    <message>
        <source>The stored pixels of an image are damaged</source>
        <translation>某幅图像所存的像素已损坏</translation>
    </message>
    <message>
        <source>Learning the texture channels</source>
        <translation>正在学习纹理通道</translation>
    </message>
    <message>
        <source>Discount stray pairs</source>
        <translation>降低偏离点对的权重</translation>
    </message>
    <message>
        <source>As it cools, pairs that still lie apart count less when the warp is fitted.</source>
        <translation>随着温度降低，仍相距较远的点对在拟合形变时所占权重更小。</translation>
    </message>
    <message>
        <source>%1 was enrolled with the seed %2. Another seed needs --relearn.</source>
        <translation>%1 注册时使用的随机种子为 %2。换用其他种子需要 --relearn。</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be written in</source>
        <translation>%1 不是可写入的文件夹</translation>
    </message>
    <message>
        <source>The tables of these data sets have no row for %1</source>
        <translation>这些数据集的表格中没有 %1 这一行</translation>
    </message>
    <message>
        <source>In percent: our figure for one seed, with the paper&apos;s in brackets.</source>
        <translation>单位为百分比：我们在一个随机种子下的结果，括号内为论文的结果。</translation>
    </message>
    <message>
        <source>The project&apos;s pinned runs or its sweep are damaged.</source>
        <translation>项目中固定的结果或参数扫描已损坏。</translation>
    </message>
    <message>
        <source>Every value tried gives the same %1. Try another parameter, or the other goal.</source>
        <translation>尝试的每个值都得到相同的 %1。请换一个参数或另一个目标。</translation>
    </message>
    <message>
        <source>%1 (lines for %2)</source>
        <translation>%1（连线 %2 条）</translation>
    </message>
    <message>
        <source>Paired spots: %1</source>
        <translation>已配对位置：%1</translation>
    </message>
    <message>
        <source>An image has %L1 covers, and the limit is %L2</source>
        <translation>一幅图像有 %L1 处遮挡，上限为 %L2</translation>
    </message>
    <message>
        <source>Length tolerance</source>
        <translation>长度容差</translation>
    </message>
    <message>
        <source>Cannot write %1: it would hold %2, and the limit is %3</source>
        <translation>无法写入 %1：其大小将为 %2，上限为 %3</translation>
    </message>
    <message>
        <source>In a bright cell people differ most from one another, compared with how much each one&apos;s own photographs differ.</source>
        <translation>单元越亮，相对于同一人各照片之间的差异，不同人之间的差异越大。</translation>
    </message>
    <message>
        <source>The gallery&apos;s mean face</source>
        <translation>注册集的平均脸</translation>
    </message>
    <message>
        <source>What tells them apart</source>
        <translation>区分身份的部位</translation>
    </message>
</context>
<context>
    <name>partface::WarpView</name>
    <message>
        <source>Warp</source>
        <translation>形变</translation>
    </message>
    <message>
        <source>B: swipe, blend or blink · Left, right: mix · + − 0: zoom</source>
        <translation>B：卷帘、混合或闪烁 · 左、右：调整比例 · + − 0：缩放</translation>
    </message>
</context>
<context>
    <name>partface::Workspace</name>
    <message>
        <source>An enrolled gallery cannot be changed here. Open its folder of photographs instead.</source>
        <translation>无法在此更改注册集文件。请改为打开其照片文件夹。</translation>
    </message>
    <message>
        <source>Estimating intervals</source>
        <translation>正在估计置信区间</translation>
    </message>
    <message>
        <source>Relearn</source>
        <translation>重新学习</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>固定结果</translation>
    </message>
    <message>
        <source>Unpin run</source>
        <translation>取消固定结果</translation>
    </message>
</context>
</TS>
