<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>gv::AttackerPlot</name>
    <message>
        <source>Leakage (AUC, with its 95% interval)</source>
        <translation>泄露（AUC 及其 95% 区间）</translation>
    </message>
</context>
<context>
    <name>gv::Board</name>
    <message>
        <source>What went in, and what can be recovered</source>
        <translation>输入了什么，什么可被还原</translation>
    </message>
    <message>
        <source>%1 columns or texts went in. They are not hidden: 0 means that the release says nothing of one, and 1 that it gives it away. The sensitive columns were used only to learn what to hide.</source>
        <translation>共输入 %1 个列或文本。它们不受隐藏：0 表示发布数据对其毫无透露，1 表示完全暴露。敏感列仅用于学习需要隐藏的内容。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>还原程度</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>%1 more can be recovered less well.</source>
        <translation>另有 %1 个的还原程度更低。</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，掌握%2</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>The attacker knows</source>
        <translation>攻击者掌握</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>This release</source>
        <translation>本发布数据</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>无保护</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Risk is (attack − control) / (1 − control), where the control is the same attacker without the release. Hollow marks are not judged for this recipient.</source>
        <translation>风险 =（攻击 − 对照）/（1 − 对照），对照是没有发布数据的同一攻击者。空心标记对此接收方不作判定。</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>What the release is good for</source>
        <translation>发布数据的用处</translation>
    </message>
    <message>
        <source>On test people, with 95% intervals</source>
        <translation>基于测试人群，附 95% 区间</translation>
    </message>
    <message>
        <source>What was not tested</source>
        <translation>未测试的内容</translation>
    </message>
    <message>
        <source>%1, with %2, could not be shown to be within its limit: %3.</source>
        <translation>无法证明%1（掌握%2）在限值之内：%3。</translation>
    </message>
    <message>
        <source>The findings say what these attackers achieved. A better attacker, or one who knows more than was assumed, may learn more.</source>
        <translation>结果只说明这些攻击者做到了什么。更强或所知多于假设的攻击者可能获知更多。</translation>
    </message>
    <message>
        <source>Releases of the same people count only if they were declared, or were sent from this project.</source>
        <translation>同一批人的其他发布只有在已声明或由本项目发出时才计入。</translation>
    </message>
    <message>
        <source>Inference was tried on a random sample of %1 people.</source>
        <translation>推断是在 %1 人的随机样本上进行的。</translation>
    </message>
    <message>
        <source>%1 kept: %2</source>
        <translation>保留 %1：%2</translation>
    </message>
    <message>
        <source>Each column, before and after</source>
        <translation>各列的前后对比</translation>
    </message>
    <message>
        <source>How much of each column the vectors keep, and the share of people in each of its levels or ranges: grey in the data, and blue in the synthetic table.</source>
        <translation>向量对各列的保留程度，以及各类别或区间的人员比例：灰色为原数据，蓝色为合成表。</translation>
    </message>
    <message>
        <source>Risk; the upright bar is the limit</source>
        <translation>风险；竖线为限值</translation>
    </message>
    <message>
        <source>Task AUC for %1</source>
        <translation>任务 %1 的 AUC</translation>
    </message>
    <message>
        <source>AUC for %1 on real people, of %2 fitted on the synthetic table</source>
        <translation>在合成表上拟合的%2，对真实人员预测 %1 的 AUC</translation>
    </message>
    <message>
        <source>These figures, the pictures and the appendix are pooled over this release and the project&apos;s other people.</source>
        <translation>这些数字、图片和附录汇总了本次发布数据与项目中的其他人员。</translation>
    </message>
    <message>
        <source>The assessment is not differential privacy. It is evidence for a judgement, and does not say that the data is anonymous or lawful to share.</source>
        <translation>本评估不是差分隐私。它只是供判断的证据，并不表示数据已匿名或可以合法共享。</translation>
    </message>
    <message>
        <source>This release was picked in a search, and its bounds allow for that. Its benefit may be slightly overstated.</source>
        <translation>此发布是通过搜索选出的，其界限已作相应校正。其收益可能略被高估。</translation>
    </message>
</context>
<context>
    <name>gv::BoardPage</name>
    <message>
        <source>No other column can be largely recovered from a person&apos;s row.</source>
        <translation>没有其他列能从一个人的行中大体还原。</translation>
    </message>
    <message>
        <source>These other columns are not hidden, and can be largely recovered: %1.</source>
        <translation>以下其他列未被隐藏，可以大体还原：%1。</translation>
    </message>
    <message>
        <source>Each of %1 people has a row of %2 numbers, made from what is known of them so as to hide %3.</source>
        <translation>%1 人中每人有一行 %2 个数字，由其已知信息生成，以隐藏 %3。</translation>
    </message>
    <message>
        <source>At least %1 people share the very same numbers.</source>
        <translation>至少 %1 人共用完全相同的数字。</translation>
    </message>
    <message>
        <source>%1 people share theirs with no one.</source>
        <translation>有 %1 人的数字不与任何人相同。</translation>
    </message>
    <message>
        <source>Each also has a row in a synthetic table. Its values are drawn at random from those numbers, and are no one&apos;s own.</source>
        <translation>每人在合成表中也有一行。其中的值根据这些数字随机抽取，不是任何人的真实值。</translation>
    </message>
    <message>
        <source>each person&apos;s real id</source>
        <translation>每个人的真实 ID</translation>
    </message>
    <message>
        <source>each person&apos;s true %1</source>
        <translation>每个人真实的 %1</translation>
    </message>
    <message>
        <source>Nothing is sent in the clear, and each person has a pseudonym.</source>
        <translation>没有内容以明文发送，每人都使用假名。</translation>
    </message>
    <message>
        <source>Sent in the clear: %1.</source>
        <translation>以明文发送：%1。</translation>
    </message>
    <message>
        <source>The labels make %1 more people unique.</source>
        <translation>标签使另外 %1 人变得独一无二。</translation>
    </message>
    <message>
        <source>%1: the limit was raised from %2 to %3.</source>
        <translation>%1：限值已从 %2 提高到 %3。</translation>
    </message>
    <message>
        <source>The owner sends this as untested: there are too few people to show that every risk is within its limit.</source>
        <translation>所有者将其作为未经检验的数据发送：人数太少，无法证明每项风险都在限值之内。</translation>
    </message>
    <message>
        <source>Releases were sent as untested on %1.</source>
        <translation>以下日期曾发送未经检验的发布数据：%1。</translation>
    </message>
    <message>
        <source>The release keeps %1 of the variation in the other columns.</source>
        <translation>发布数据保留了其他列 %1 的变异。</translation>
    </message>
    <message>
        <source>It predicts %1 with an AUC of %2, against %3 unprotected (0.5 is a coin toss, and 1 is perfect).</source>
        <translation>它预测 %1 的 AUC 为 %2，未保护时为 %3（0.5 相当于抛硬币，1 为完美）。</translation>
    </message>
    <message>
        <source>The task itself tells of %1, so the limit costs it %2 of AUC.</source>
        <translation>任务本身就透露 %1，因此限值使其 AUC 损失 %2。</translation>
    </message>
    <message>
        <source>This is the owner&apos;s report. It shows people as points and names the seed: do not hand it over with the release.</source>
        <translation>这是数据所有者的报告。其中以点显示每个人，并写明了随机种子：请勿随发布数据一起交出。</translation>
    </message>
    <message>
        <source>This report is meant to go with the release. It shows no single person, and nothing from which the split or the noise could be worked out.</source>
        <translation>本报告用于随发布数据一起提供。其中不显示任何个人，也不含可据以推算出数据划分或噪声的内容。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>Legal basis</source>
        <translation>法律依据</translation>
    </message>
    <message>
        <source>May be kept</source>
        <translation>保存期限</translation>
    </message>
    <message>
        <source>Why these limits</source>
        <translation>限值理由</translation>
    </message>
    <message>
        <source>What each person&apos;s row holds</source>
        <translation>每个人的行包含什么</translation>
    </message>
    <message>
        <source>Risks against their limits</source>
        <translation>风险与限值</translation>
    </message>
    <message>
        <source>This is assumed of the recipient:</source>
        <translation>对接收方的假设如下：</translation>
    </message>
    <message>
        <source>They have an earlier release of these people.</source>
        <translation>对方持有这些人的早期发布数据。</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>The attacker knows</source>
        <translation>攻击者掌握</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>A risk is the share of an attacker&apos;s remaining doubt that the release removes, here with its 95% bounds.</source>
        <translation>风险是发布数据消除的攻击者剩余不确定性的比例，此处附 95% 界限。</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签批</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>This page belongs to the vectors that have this checksum. The appendix has the command that shows it.</source>
        <translation>本页对应具有此校验和的向量。附录给出了显示它的命令。</translation>
    </message>
    <message>
        <source>To check that this page belongs to the files, run &quot;graphveil-cli verify .&quot; or &quot;cat *.csv | sha256sum&quot; in their folder. Either must print:</source>
        <translation>要核对本页与文件是否对应，请在文件所在文件夹中运行 &quot;graphveil-cli verify .&quot; 或 &quot;cat *.csv | sha256sum&quot;。两者都应输出：</translation>
    </message>
    <message>
        <source>Who is linked to whom</source>
        <translation>谁与谁相连</translation>
    </message>
    <message>
        <source>Findings that rest on the true links, or on earlier releases, are in the owner&apos;s report only.</source>
        <translation>依据真实连接或早期发布数据得出的结果只列在数据所有者的报告中。</translation>
    </message>
    <message>
        <source>Some have several such rows, which makes %1 in all. Those are not marked as one person&apos;s, but the attackers were told.</source>
        <translation>有些人有多个这样的行，共 %1 行。这些行没有标明属于同一人，但攻击者已被告知。</translation>
    </message>
</context>
<context>
    <name>gv::ChosenPanel</name>
    <message>
        <source>Select a person to see why they are exposed, or a group to see what it shares.</source>
        <translation>选择一个人以查看其暴露的原因，或选择一组人以查看其共同点。</translation>
    </message>
    <message>
        <source>What these %1 people share</source>
        <translation>这 %1 人的共同点</translation>
    </message>
    <message>
        <source>These</source>
        <translation>这些人</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他人</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>特点</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What sets the selected people apart</source>
        <translation>所选人员的特别之处</translation>
    </message>
    <message>
        <source>The explanation follows the assessment.</source>
        <translation>评估完成后给出解释。</translation>
    </message>
    <message>
        <source>This person was not among those attacked.</source>
        <translation>此人不在被攻击者之列。</translation>
    </message>
    <message>
        <source>%1: the best attacker (%2) is %3 sure of their true %4, against %5 without the release.</source>
        <translation>%1：最强攻击者（%2）对其真实 %4 的把握为 %3，没有发布数据时为 %5。</translation>
    </message>
    <message>
        <source>Odds
How many times it multiplies the attacker&apos;s odds of being right.</source>
        <translation>几率
使攻击者猜对的几率变为多少倍。</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>线索</translation>
    </message>
</context>
<context>
    <name>gv::ColourChooser</name>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>%1 (sensitive)</source>
        <translation>%1（敏感）</translation>
    </message>
    <message>
        <source>%1 (task)</source>
        <translation>%1（任务）</translation>
    </message>
    <message>
        <source>Exposure of %1</source>
        <translation>%1 的暴露度</translation>
    </message>
    <message>
        <source>Secret shown to the method</source>
        <translation>秘密已提供给方法</translation>
    </message>
</context>
<context>
    <name>gv::ColumnList</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Find columns</source>
        <translation>查找列</translation>
    </message>
    <message>
        <source>Give a role</source>
        <translation>指定角色</translation>
    </message>
    <message>
        <source>To the selected columns or, if none is selected, to all that are listed.</source>
        <translation>用于所选的列；若未选择，则用于列出的所有列。</translation>
    </message>
</context>
<context>
    <name>gv::ColumnModel</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>敏感</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Encoded text</source>
        <translation>编码文本</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>其他任务</translation>
    </message>
    <message>
        <source>Must be kept</source>
        <translation>必须保留</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Values that mean unknown</source>
        <translation>表示未知的值</translation>
    </message>
    <message>
        <source>Values to keep as real</source>
        <translation>保留为真实值的值</translation>
    </message>
    <message>
        <source>Alike across links</source>
        <translation>连接两端的相似度</translation>
    </message>
    <message>
        <source>Values to merge</source>
        <translation>要合并的值</translation>
    </message>
</context>
<context>
    <name>gv::CompareView</name>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Only the settings that differ are listed. A small difference in a figure may be chance.</source>
        <translation>仅列出不同的设置。指标的微小差异可能出于偶然。</translation>
    </message>
    <message>
        <source>Who became more or less exposed</source>
        <translation>谁的暴露增加或减少了</translation>
    </message>
    <message>
        <source>Mean exposure to an attacker who has the release alone. A group is listed if it changed otherwise than the rest, beyond chance. Click a row to select its people.</source>
        <translation>对仅持有发布数据的攻击者的平均暴露度。若某组的变化与其他人不同且超出偶然，则会列出。单击一行可选中其人员。</translation>
    </message>
    <message>
        <source>Columns before and after</source>
        <translation>各列的前后对比</translation>
    </message>
    <message>
        <source>How much of each column the vectors keep. The bars set the real column beside each run&apos;s synthetic table.</source>
        <translation>向量保留了每列的多少。条形图将真实的列与各次运行的合成表并列。</translation>
    </message>
    <message>
        <source>This needs two assessed runs. Choose one in the table of runs, and the other under “Beside”.</source>
        <translation>需要两次已评估的运行。请在运行表中选一次，再在“对比”中选另一次。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>The synthetic table is being drawn.</source>
        <translation>正在生成合成表。</translation>
    </message>
    <message>
        <source>The synthetic table has no such column.</source>
        <translation>合成表中没有此列。</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>Figures of both runs</source>
        <translation>两次运行的指标</translation>
    </message>
    <message>
        <source>How much of each column is kept</source>
        <translation>每列保留了多少</translation>
    </message>
    <message>
        <source>Share kept of</source>
        <translation>保留比例</translation>
    </message>
</context>
<context>
    <name>gv::ConditionPicker</name>
    <message>
        <source>Search the conditions</source>
        <translation>搜索病症</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>患病率</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>病症</translation>
    </message>
    <message>
        <source>Hide all that are listed</source>
        <translation>隐藏列出的全部</translation>
    </message>
    <message>
        <source>Index date, such as 2015-12-31</source>
        <translation>索引日期，如 2015-12-31</translation>
    </message>
    <message>
        <source>Only events up to this day are features, and the task is what follows. Type a date, or choose each patient&apos;s own.</source>
        <translation>只有这一天及之前的事件是特征，任务是之后发生的事。请输入日期，或选择每位患者各自的日期。</translation>
    </message>
    <message>
        <source>any time later</source>
        <translation>之后任何时间</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 天</translation>
    </message>
    <message>
        <source>Click a condition to predict it</source>
        <translation>点击病症以预测它</translation>
    </message>
    <message>
        <source>Click conditions to hide them</source>
        <translation>点击病症以隐藏它们</translation>
    </message>
    <message>
        <source>Ignore the related texts (%1)</source>
        <translation>忽略相关文本（%1）</translation>
    </message>
    <message>
        <source>%1 or %2 more</source>
        <translation>%1 或另外 %2 种</translation>
    </message>
    <message>
        <source>Index date</source>
        <translation>索引日期</translation>
    </message>
    <message>
        <source>Days after the index date</source>
        <translation>索引日期之后的天数</translation>
    </message>
    <message>
        <source>What a chosen condition is for</source>
        <translation>所选疾病的用途</translation>
    </message>
    <message>
        <source>Find a condition</source>
        <translation>查找疾病</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>疾病</translation>
    </message>
</context>
<context>
    <name>gv::DataPage</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 people, %2 edges, %3 columns</source>
        <translation>%1 人，%2 条边，%3 列</translation>
    </message>
    <message>
        <source>%1, %2 texts</source>
        <translation>%1，%2 条文本</translation>
    </message>
    <message>
        <source>What was left out, and why</source>
        <translation>被排除的内容及原因</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>已排除（%1）</translation>
    </message>
    <message>
        <source>%1, %2 things</source>
        <translation>%1，%2 个事物</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>See what leaks</source>
        <translation>查看泄露</translation>
    </message>
    <message>
        <source>Nothing to warn of so far.</source>
        <translation>目前没有警告。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>What is to be hidden, and what is it for?</source>
        <translation>要隐藏什么？数据用来做什么？</translation>
    </message>
    <message>
        <source>Tick Hide for each sensitive column, and Keep for the task: what the recipient wants to predict. The other columns are features, and go into the embedding.</source>
        <translation>为每个敏感列勾选“隐藏”，为任务（接收方要预测的内容）勾选“保留”。其余列是特征，将进入嵌入。</translation>
    </message>
    <message>
        <source>People and network</source>
        <translation>人员与网络</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>谁来接收？</translation>
    </message>
    <message>
        <source>The risk depends on what the recipient already knows. If in doubt, assume the worst.</source>
        <translation>风险取决于接收方已知的内容。如有疑问，请按最坏情况假设。</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>Study options</source>
        <translation>研究选项</translation>
    </message>
    <message>
        <source>People (%1)</source>
        <translation>人员（%1）</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>没有遗漏任何内容。</translation>
    </message>
    <message>
        <source>Tick a column to hide.</source>
        <translation>请勾选要隐藏的列。</translation>
    </message>
</context>
<context>
    <name>gv::DecisionStrip</name>
    <message>
        <source>Why?</source>
        <translation>为何泄露？</translation>
    </message>
    <message>
        <source>Make it fit to send</source>
        <translation>使其可发送</translation>
    </message>
    <message>
        <source>Finish the assessment</source>
        <translation>完成评估</translation>
    </message>
    <message>
        <source>Forms cohorts after this run, at the widest setting that is within your limits.</source>
        <translation>在此次运行之后组成同组，采用限值内最宽的设置。</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>尚无运行</translation>
    </message>
    <message>
        <source>Choose a method and train it, or start a sweep.</source>
        <translation>请选择方法并训练，或开始扫描。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Quick attackers reach AUC %1</source>
        <translation>快速攻击者达到 AUC %1</translation>
    </message>
    <message>
        <source>Compare it only with other previews. Let go of the slider for a run and its decision.</source>
        <translation>只能与其他预览比较。松开滑块即可得到一次运行及其结论。</translation>
    </message>
    <message>
        <source>Run %1: no decision yet</source>
        <translation>运行 %1：尚无结论</translation>
    </message>
    <message>
        <source>The attackers are at work.</source>
        <translation>攻击者正在运行。</translation>
    </message>
    <message>
        <source>Finish the assessment before you share it.</source>
        <translation>共享之前请先完成评估。</translation>
    </message>
    <message>
        <source>Run %1, unprotected: %2</source>
        <translation>运行 %1，未保护：%2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
</context>
<context>
    <name>gv::DistributionPlot</name>
    <message>
        <source>People, %</source>
        <translation>人数，%</translation>
    </message>
    <message>
        <source>A column before and after</source>
        <translation>一列的前后对比</translation>
    </message>
</context>
<context>
    <name>gv::EdgeForm</name>
    <message>
        <source>Shape</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>First end</source>
        <translation>第一端</translation>
    </message>
    <message>
        <source>Second end</source>
        <translation>第二端</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>One edge to a row</source>
        <translation>每行一条边</translation>
    </message>
    <message>
        <source>A person and all their neighbours</source>
        <translation>一个人及其所有邻居</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Two rows of ends</source>
        <translation>两行端点</translation>
    </message>
    <message>
        <source>Use the edges&apos; weights</source>
        <translation>使用边的权重</translation>
    </message>
    <message>
        <source>The edges lead to things, not people</source>
        <translation>边连向事物，而不是人</translation>
    </message>
</context>
<context>
    <name>gv::FileActions</name>
    <message>
        <source>Open a node table and its edge list, a graph file, or a project</source>
        <translation>打开节点表及其边列表、图文件或项目</translation>
    </message>
    <message>
        <source>Open a folder of health records</source>
        <translation>打开健康档案文件夹</translation>
    </message>
    <message>
        <source>Unsaved runs</source>
        <translation>未保存的运行</translation>
    </message>
    <message>
        <source>Save this project, with its data and its runs?</source>
        <translation>是否保存此项目及其数据和运行？</translation>
    </message>
    <message>
        <source>Choose a folder for the results</source>
        <translation>选择存放结果的文件夹</translation>
    </message>
    <message>
        <source>Share a release</source>
        <translation>共享发布数据</translation>
    </message>
    <message>
        <source>Choose the new people&apos;s table and its edge list, their graph file, or a file among their records</source>
        <translation>选择新人员的表格及边列表、图文件，或其病历中的一个文件</translation>
    </message>
    <message>
        <source>Send new people</source>
        <translation>发送新人员</translation>
    </message>
    <message>
        <source>Withdraw a person</source>
        <translation>撤回某人</translation>
    </message>
    <message>
        <source>Their id or pseudonym. Their values are erased from the project for good.</source>
        <translation>其 ID 或假名。其数据将从项目中永久删除。</translation>
    </message>
    <message>
        <source>Choose an embedding</source>
        <translation>选择嵌入</translation>
    </message>
    <message>
        <source>Share run %1</source>
        <translation>共享运行 %1</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>The project records what is sent, so it must be saved first. Save it now?</source>
        <translation>项目会记录已发送的内容，因此必须先保存。现在保存吗？</translation>
    </message>
</context>
<context>
    <name>gv::FilterPanel</name>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Choose bars to filter all views.</source>
        <translation>选择柱条以筛选所有视图。</translation>
    </message>
    <message>
        <source>Add a column or condition</source>
        <translation>添加列或病症</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%1 of %2 people</source>
        <translation>%2 人中的 %1 人</translation>
    </message>
</context>
<context>
    <name>gv::FindingsPlot</name>
    <message>
        <source>Risk; the upright bar is the limit</source>
        <translation>风险；竖线为限值</translation>
    </message>
</context>
<context>
    <name>gv::FindingsSection</name>
    <message>
        <source>Assume the worst</source>
        <translation>按最坏情况假设</translation>
    </message>
    <message>
        <source>Risk as columns become known</source>
        <translation>已知列增加时的风险</translation>
    </message>
    <message>
        <source>It reaches %1 with the release and %2 without, which is a risk of %3.</source>
        <translation>有发布数据时达到 %1，没有时为 %2，风险为 %3。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Most exposed
The people about whom the attacker was surest, and right.</source>
        <translation>暴露最严重者
攻击者最有把握且猜对的人。</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>发现的详情</translation>
    </message>
    <message>
        <source>With the release; dashed: without</source>
        <translation>有发布数据；虚线：没有</translation>
    </message>
    <message>
        <source>What the recipient knows</source>
        <translation>接收方已知的内容</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Each threat&apos;s risk with its 95% bounds, against your limit. Click one for its detail. Tick what the recipient knows to assess the release again.</source>
        <translation>每种威胁的风险及其 95% 界限，与您的限值对照。单击可查看详情。勾选接收方已知的内容即可重新评估。</translation>
    </message>
</context>
<context>
    <name>gv::Handover</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>The report was saved as %1.</source>
        <translation>报告已保存为 %1。</translation>
    </message>
    <message>
        <source>The results of run %1 were saved in %2.</source>
        <translation>运行 %1 的结果已保存到 %2。</translation>
    </message>
</context>
<context>
    <name>gv::HeatMap</name>
    <message>
        <source>%1 (cells show: %2)</source>
        <translation>%1（单元格显示：%2）</translation>
    </message>
    <message>
        <source>Sweep two parameters of the chosen run&apos;s method to see them together here.</source>
        <translation>对所选运行的方法扫描两个参数，即可在此一并查看。</translation>
    </message>
</context>
<context>
    <name>gv::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
</context>
<context>
    <name>gv::HistogramPlot</name>
    <message>
        <source>Histogram; choose bars to filter the people</source>
        <translation>直方图；选择柱条以筛选人员</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 中的 %1</translation>
    </message>
</context>
<context>
    <name>gv::HowMuchSection</name>
    <message>
        <source>For %1, kNN (k = 3, 10 folds) has accuracy %2 and F1 %3; guessing from the class shares has %4 and %5.</source>
        <translation>对于 %1，kNN（k = 3，10 折）的准确率为 %2，F1 为 %3；按类别占比猜测则分别为 %4 和 %5。</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>攻击</translation>
    </message>
</context>
<context>
    <name>gv::KnownColumnsList</name>
    <message>
        <source>What the recipient knows</source>
        <translation>接收方已知的内容</translation>
    </message>
</context>
<context>
    <name>gv::LossPlot</name>
    <message>
        <source>Losses and provisional leakage, by epoch</source>
        <translation>各轮的损失与暂定泄露</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Quick leakage</source>
        <translation>快速泄露估计</translation>
    </message>
</context>
<context>
    <name>gv::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;health records…</source>
        <translation>打开健康档案(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open the e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save the project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save the project as…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Audit an embedding…</source>
        <translation>审计嵌入(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Protect an embedding…</source>
        <translation>保护嵌入(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export the embedding…</source>
        <translation>导出嵌入(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save the run&apos;s results…</source>
        <translation>保存运行结果…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Graphveil is next started.</source>
        <translation>语言将在下次启动 Graphveil 时更改。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Graphveil</source>
        <translation>关于 Graphveil(&amp;A)</translation>
    </message>
    <message>
        <source>About Graphveil</source>
        <translation>关于 Graphveil</translation>
    </message>
    <message>
        <source>Graphveil %1 makes and audits embeddings that hide a sensitive column. It is free software under the GNU GPL, version 3 or later. Its translations were made by a machine.</source>
        <translation>Graphveil %1 用于生成并审计隐藏敏感列的嵌入。它是自由软件，采用 GNU GPL 第 3 版或更高版本授权。其译文由机器翻译而成。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 – Graphveil</source>
        <translation>%1 – Graphveil</translation>
    </message>
    <message>
        <source>%1 runs, roughly %2.</source>
        <translation>%1 次运行，约需 %2。</translation>
    </message>
    <message>
        <source>The study is not ready yet.</source>
        <translation>研究尚未就绪。</translation>
    </message>
    <message>
        <source>Audit an embedding of some of the people…</source>
        <translation>审计部分人员的嵌入…</translation>
    </message>
    <message>
        <source>Send new people…</source>
        <translation>发送新人员…</translation>
    </message>
    <message>
        <source>Show what was sent</source>
        <translation>显示已发送的内容</translation>
    </message>
    <message>
        <source>Withdraw a person…</source>
        <translation>撤回某人…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo the deletion of runs</source>
        <translation>撤销删除运行(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo the deletion</source>
        <translation>重做删除(&amp;R)</translation>
    </message>
    <message>
        <source>A &amp;walk through the window</source>
        <translation>窗口导览(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Share this run…</source>
        <translation>共享此运行…</translation>
    </message>
    <message>
        <source>Find a release and share it…</source>
        <translation>寻找发布数据并共享…</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sweep…</source>
        <translation>扫描(&amp;S)…</translation>
    </message>
    <message>
        <source>Find the &amp;best of all methods within my limits</source>
        <translation>在我的限值内寻找所有方法中的最佳者(&amp;B)</translation>
    </message>
    <message>
        <source>It is pinned to your report.</source>
        <translation>已固定到您的报告。</translation>
    </message>
</context>
<context>
    <name>gv::MethodPanel</name>
    <message>
        <source>Use the features</source>
        <translation>使用特征</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Starts from %1</source>
        <translation>基于 %1</translation>
    </message>
    <message>
        <source>Then form cohorts</source>
        <translation>然后组成同组</translation>
    </message>
    <message>
        <source>Train and assess</source>
        <translation>训练并评估</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sweep round this…</source>
        <translation>在此附近扫描…</translation>
    </message>
    <message>
        <source>These are the chosen run&apos;s settings. Drag a slider for a preview, and let go for a new run. Hover over a setting to see what it does.</source>
        <translation>这些是所选运行的设置。拖动滑块可预览，松开则生成新的运行。将鼠标悬停在设置上可查看其作用。</translation>
    </message>
</context>
<context>
    <name>gv::NetworkView</name>
    <message>
        <source>text or thing</source>
        <translation>文本或事物</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>This data has no links.</source>
        <translation>此数据没有连接。</translation>
    </message>
    <message>
        <source>secret not shown to the method</source>
        <translation>秘密未提供给方法</translation>
    </message>
    <message>
        <source>Size of the nodes</source>
        <translation>节点大小</translation>
    </message>
    <message>
        <source>How much of the network</source>
        <translation>网络范围</translation>
    </message>
    <message>
        <source>One size</source>
        <translation>统一大小</translation>
    </message>
    <message>
        <source>Size by links</source>
        <translation>按连接数定大小</translation>
    </message>
    <message>
        <source>Size by exposure</source>
        <translation>按暴露度定大小</translation>
    </message>
    <message>
        <source>Whole network</source>
        <translation>整个网络</translation>
    </message>
    <message>
        <source>Ego: 1 link away</source>
        <translation>自我网络：1 步</translation>
    </message>
    <message>
        <source>Ego: 2 links away</source>
        <translation>自我网络：2 步</translation>
    </message>
    <message>
        <source>Linked people lie close together. Scroll to zoom, and drag with Shift to select. An ego view shows the selected person and those near them. The largest nodes in view are labelled.</source>
        <translation>有连接的人彼此靠近。滚动可缩放，按住 Shift 拖动可选择。自我网络显示所选的人及其附近的人。视野内最大的节点带有标签。</translation>
    </message>
    <message>
        <source>Click a person to see their ego.</source>
        <translation>单击某人可查看其自我网络。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>The ego network of %1</source>
        <translation>%1 的自我网络</translation>
    </message>
</context>
<context>
    <name>gv::PanelMenu</name>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Enlarge the panel in use, or go back</source>
        <translation>放大当前面板或还原</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
</context>
<context>
    <name>gv::ParallelPlot</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>With two or more runs, each is a line through its parameters and results.</source>
        <translation>有两次或更多运行时，每次运行显示为一条贯穿其参数和结果的折线。</translation>
    </message>
</context>
<context>
    <name>gv::ParametersView</name>
    <message>
        <source>Figure in the cells</source>
        <translation>单元格中的指标</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>All parameters</source>
        <translation>全部参数</translation>
    </message>
    <message>
        <source>Each line is a run. Drag along an axis to select a range, and click the axis to clear it.</source>
        <translation>每条线代表一次运行。沿坐标轴拖动可选择范围，单击坐标轴可清除。</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>参数重要性</translation>
    </message>
    <message>
        <source>The share of each figure&apos;s variation that a parameter explains alone, over the runs of the chosen run&apos;s method.</source>
        <translation>在所选运行的方法的各次运行中，单个参数能解释的各指标变异的比例。</translation>
    </message>
    <message>
        <source>One parameter</source>
        <translation>单个参数</translation>
    </message>
    <message>
        <source>The trade-off plot&apos;s two figures, for the chosen run&apos;s method. Lines join the means.</source>
        <translation>所选运行的方法在权衡图中的两项指标。线条连接各均值。</translation>
    </message>
    <message>
        <source>Two parameters</source>
        <translation>两个参数</translation>
    </message>
    <message>
        <source>Each cell is a mean. Click one to select its runs.</source>
        <translation>每个单元格是一个均值。单击可选中对应的运行。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>gv::PeopleTable</name>
    <message>
        <source>The selected people</source>
        <translation>所选人员</translation>
    </message>
    <message>
        <source>No one passes every filter.</source>
        <translation>没有人满足全部筛选条件。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>gv::PeopleView</name>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Find an id</source>
        <translation>查找 ID</translation>
    </message>
    <message>
        <source>A mixed picture can still leak.</source>
        <translation>图上看似混杂，仍可能泄露。</translation>
    </message>
    <message>
        <source>No one has the id %1.</source>
        <translation>没有 ID 为 %1 的人。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Settings of UMAP and t-SNE…</source>
        <translation>UMAP 与 t-SNE 的设置…</translation>
    </message>
    <message>
        <source>Outline the densest 50% and 85% of each class</source>
        <translation>勾勒每个类别最密集的 50% 和 85%</translation>
    </message>
    <message>
        <source>Label clusters by what their people share</source>
        <translation>按人员的共同点标注各簇</translation>
    </message>
    <message>
        <source>Select by dragging, without Shift</source>
        <translation>无需 Shift，直接拖动选择</translation>
    </message>
    <message>
        <source>Draw the links of the selected person</source>
        <translation>绘制所选人员的连接</translation>
    </message>
    <message>
        <source>Map of what it is compared with</source>
        <translation>对比对象的分布图</translation>
    </message>
    <message>
        <source>Map of the chosen run</source>
        <translation>所选运行的分布图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Run %1, leakage %2</source>
        <translation>运行 %1，泄露 %2</translation>
    </message>
    <message>
        <source>The embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>The features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>%1, leakage %2</source>
        <translation>%1，泄露 %2</translation>
    </message>
    <message>
        <source>%1, epoch %2 of %3</source>
        <translation>%1，第 %2 轮，共 %3 轮</translation>
    </message>
</context>
<context>
    <name>gv::ProjectionPlot</name>
    <message>
        <source>People appear here as points once a run is chosen.</source>
        <translation>选择一次运行后，人员将以点的形式显示在这里。</translation>
    </message>
    <message>
        <source>%1 of %2 cohorts</source>
        <translation>%2 个同组中的 %1 个</translation>
    </message>
    <message>
        <source>%1 cohorts</source>
        <translation>%1 个同组</translation>
    </message>
    <message>
        <source>Save the coordinates as CSV…</source>
        <translation>将坐标保存为 CSV…</translation>
    </message>
    <message>
        <source>People as points</source>
        <translation>以点表示的人员</translation>
    </message>
    <message>
        <source>%1 of the links</source>
        <translation>%1 的连接</translation>
    </message>
    <message>
        <source>A logistic model&apos;s guess</source>
        <translation>逻辑模型的猜测</translation>
    </message>
    <message>
        <source>Boosted trees&apos; guess</source>
        <translation>提升树的猜测</translation>
    </message>
</context>
<context>
    <name>gv::QuestionBar</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Change it on the Data page</source>
        <translation>可在“数据”页更改</translation>
    </message>
    <message>
        <source>To: someone who may know anything</source>
        <translation>给：可能知道一切的人</translation>
    </message>
    <message>
        <source>To: someone who knows nothing</source>
        <translation>给：一无所知的人</translation>
    </message>
    <message>
        <source>To: someone who knows %1</source>
        <translation>给：知道 %1 的人</translation>
    </message>
    <message>
        <source>Hide %1 and the links (ε = %2)</source>
        <translation>隐藏 %1 和连接（ε = %2）</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Keep the features</source>
        <translation>保留特征</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Share run %1…</source>
        <translation>共享运行 %1…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共享…</translation>
    </message>
</context>
<context>
    <name>gv::RecipientForm</name>
    <message>
        <source>Perhaps anything: assume the worst</source>
        <translation>可能什么都知道：按最坏情况</translation>
    </message>
    <message>
        <source>Only what is ticked below</source>
        <translation>仅下方勾选的内容</translation>
    </message>
    <message>
        <source>They get the real ids</source>
        <translation>对方获得真实 ID</translation>
    </message>
    <message>
        <source>They get the task&apos;s labels</source>
        <translation>对方获得任务标签</translation>
    </message>
    <message>
        <source>They have the graph</source>
        <translation>对方持有图</translation>
    </message>
    <message>
        <source>They have an earlier release…</source>
        <translation>对方持有早期发布…</translation>
    </message>
    <message>
        <source>What do they know about these people?</source>
        <translation>对方对这些人了解多少？</translation>
    </message>
    <message>
        <source>The most risk you accept</source>
        <translation>可接受的最高风险</translation>
    </message>
    <message>
        <source>Choose the earlier releases of these people</source>
        <translation>选择这些人的早期发布数据</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限值</translation>
    </message>
    <message>
        <source>The risk is the share of the attacker&apos;s doubt that the release removes.</source>
        <translation>风险是发布数据消除的攻击者不确定性的比例。</translation>
    </message>
</context>
<context>
    <name>gv::Report</name>
    <message>
        <source>The method saw the sensitive values of %1 people.</source>
        <translation>该方法看到了 %1 人的敏感值。</translation>
    </message>
    <message>
        <source>The SHA-256 checksums of the files, as they were read:</source>
        <translation>各文件读取时的 SHA-256 校验和：</translation>
    </message>
    <message>
        <source>This is the built-in synthetic example, in which no row is a real person.</source>
        <translation>这是内置的合成示例，其中没有任何一行是真实的人。</translation>
    </message>
    <message>
        <source>The data&apos;s own checksums are left out, as they would let someone test a guess about it.</source>
        <translation>此处略去了数据本身的校验和，因为他人可借此验证对数据的猜测。</translation>
    </message>
    <message>
        <source>This command shows whether a release in CSV form holds the audited vectors, and nothing else:</source>
        <translation>以下命令可检查 CSV 格式的发布数据是否包含经审计的向量且别无其他内容：</translation>
    </message>
    <message>
        <source>An attacker knows the true values of some people, and guesses those of the rest. Leakage is the AUC of the worst attacker: 0.5 is a coin toss, and 1 is certainty. What the graph alone gives away, no embedding can hide.</source>
        <translation>攻击者知道部分人员的真实值，并猜测其余人员的值。泄露即最强攻击者的 AUC：0.5 相当于抛硬币，1 表示完全确定。仅凭图就会暴露的信息，任何嵌入都无法隐藏。</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>All runs on this data (%1), with this one&apos;s setting ringed. Bars are a standard deviation over seeds, and hollow marks are provisional.</source>
        <translation>此数据上的全部运行（%1），圈出的是本次运行的设置。误差线为各随机种子间的一个标准差，空心标记为暂定结果。</translation>
    </message>
    <message>
        <source>Coloured by %1. Contours hold the densest 50% and 85% of each class of %2 or more people. A mixed picture can still leak: trust the audited figure.</source>
        <translation>按 %1 着色。对于不少于 %2 人的每个类别，等高线圈出其最密集的 50% 和 85%。图上看似混杂，仍可能泄露：请以审计数值为准。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The release starts from an embedding that was made elsewhere.</source>
        <translation>发布数据基于在别处生成的嵌入。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>如何复现</translation>
    </message>
    <message>
        <source>The owner&apos;s report has the whole command. Its data and its seed are private.</source>
        <translation>完整命令见数据所有者的报告。其数据和随机种子不公开。</translation>
    </message>
    <message>
        <source>Written by Graphveil %1 on %2.</source>
        <translation>由 Graphveil %1 于 %2 生成。</translation>
    </message>
    <message>
        <source>This report is in English.</source>
        <extracomment>Name the language of the translation, and say that a machine made it.</extracomment>
        <translation>本报告为机器翻译的简体中文版本。</translation>
    </message>
    <message>
        <source>Privacy assessment of a release</source>
        <translation>发布数据的隐私评估</translation>
    </message>
    <message>
        <source>Technical appendix</source>
        <translation>技术附录</translation>
    </message>
    <message>
        <source>The data has %1 people and %2 edges.</source>
        <translation>数据包含 %1 人和 %2 条边。</translation>
    </message>
    <message>
        <source>The release alone, in detail</source>
        <translation>仅发布数据的详情</translation>
    </message>
    <message>
        <source>The other runs</source>
        <translation>其他运行</translation>
    </message>
    <message>
        <source>Pictures of %1</source>
        <translation>%1 的图示</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>This release holds only some of the project&apos;s people, so the command gives its method and settings, but not the same vectors.</source>
        <translation>此发布只包含项目中的部分人员，因此该命令给出其方法和设置，但不会得到相同的向量。</translation>
    </message>
    <message>
        <source>Leakage (AUC, with its 95% interval)</source>
        <translation>泄露（AUC 及其 95% 区间）</translation>
    </message>
    <message>
        <source>Each attacker on the release alone, against %1 %2. Chance alone can reach the shaded part.</source>
        <translation>各攻击者仅凭发布数据的结果，对象为 %1 %2。仅凭偶然即可达到阴影部分。</translation>
    </message>
    <message>
        <source>This run was attacked a second time with new folds, and the graver result is shown.</source>
        <translation>此运行用新的折再次受到攻击，显示的是较严重的结果。</translation>
    </message>
    <message>
        <source>The data has %1 people.</source>
        <translation>数据包含 %1 人。</translation>
    </message>
</context>
<context>
    <name>gv::ReportPage</name>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>另存为 HTML…</translation>
    </message>
    <message>
        <source>Export the release…</source>
        <translation>导出发布数据…</translation>
    </message>
    <message>
        <source>For you and your reviewer</source>
        <translation>供您和审阅者使用</translation>
    </message>
    <message>
        <source>For those who get the release</source>
        <translation>供发布数据接收方使用</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>The report is being written.</source>
        <translation>正在生成报告。</translation>
    </message>
    <message>
        <source>Yours holds everything: your pins, the runs, people as points, the warnings, the data&apos;s checksums, and the command with its seed. Theirs has densities in place of points, and no pin, id, path or seed.</source>
        <translation>您的报告包含全部内容：固定的视图、各次运行、以点表示的人员、警告、数据校验和，以及带种子的命令。对方的报告以密度代替点，且不含固定视图、ID、路径或种子。</translation>
    </message>
    <message>
        <source>Remove the selected pin</source>
        <translation>移除所选的固定视图</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>固定的视图</translation>
    </message>
    <message>
        <source>Double-click one to change its caption. Only your own report holds them.</source>
        <translation>双击可修改说明文字。只有您自己的报告包含它们。</translation>
    </message>
    <message>
        <source>Press “Pin…” in the workspace to put any plot or table here.</source>
        <translation>在工作区按“固定…”，即可把任何图表或表格放到这里。</translation>
    </message>
</context>
<context>
    <name>gv::RocPlot</name>
    <message>
        <source>False-positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>True-positive rate</source>
        <translation>真阳性率</translation>
    </message>
</context>
<context>
    <name>gv::RunModel</name>
    <message>
        <source>hides %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>ignores %1</source>
        <translation>忽略 %1</translation>
    </message>
    <message>
        <source>the method is shown %1 of the secrets</source>
        <translation>方法可见 %1 的秘密</translation>
    </message>
    <message>
        <source>keeps the task&apos;s texts</source>
        <translation>保留任务的文本</translation>
    </message>
    <message>
        <source>the recipient knows %1</source>
        <translation>接收方已知 %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Over seeds: the mean, and a standard deviation.</source>
        <translation>跨种子：均值和一个标准差。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>%1 (paper)</source>
        <translation>%1（论文）</translation>
    </message>
</context>
<context>
    <name>gv::RunShelf</name>
    <message>
        <source>Opening the run</source>
        <translation>正在打开运行</translation>
    </message>
</context>
<context>
    <name>gv::RunTable</name>
    <message>
        <source>Star the run, or take its star away</source>
        <translation>为运行添加或取消星标</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>为运行命名</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写备注</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Save the table as it is shown…</source>
        <translation>按显示内容保存表格…</translation>
    </message>
    <message>
        <source>Save the runs as runs.csv…</source>
        <translation>将运行保存为 runs.csv…</translation>
    </message>
    <message>
        <source>Delete the selected runs</source>
        <translation>删除所选运行</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>更多列</translation>
    </message>
    <message>
        <source>No run to list. Train one at the left, or clear the filters above.</source>
        <translation>没有可列出的运行。请在左侧训练，或清除上方的筛选。</translation>
    </message>
</context>
<context>
    <name>gv::RunsView</name>
    <message>
        <source>Figure across</source>
        <translation>横轴指标</translation>
    </message>
    <message>
        <source>Figure upward</source>
        <translation>纵轴指标</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Filter the runs</source>
        <translation>筛选运行</translation>
    </message>
    <message>
        <source>Filter, such as: %1</source>
        <translation>筛选，例如：%1</translation>
    </message>
    <message>
        <source>Any decision</source>
        <translation>任何结论</translation>
    </message>
    <message>
        <source>Each mark is a setting, with its 95% bounds. Click one to choose it, drag to select several, scroll to zoom, drag with Ctrl to pan, and double-click to see all.</source>
        <translation>每个标记是一种设置，带有 95% 界限。单击可选定，拖动可多选，滚动可缩放，按住 Ctrl 拖动可平移，双击可显示全部。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Click a row to choose its run. Right-click for more columns, and to star, name or delete runs. The filters apply to the plots too.</source>
        <translation>单击一行可选定其运行。右键单击可显示更多列，以及加星、命名或删除运行。筛选同样作用于图表。</translation>
    </message>
    <message>
        <source>Trade-off plot</source>
        <translation>权衡图</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>By method</source>
        <translation>按方法</translation>
    </message>
    <message>
        <source>By decision</source>
        <translation>按结论</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Previews only: leakage to quick attackers</source>
        <translation>仅预览：对快速攻击者的泄露</translation>
    </message>
    <message>
        <source>Group seeds</source>
        <translation>合并种子</translation>
    </message>
</context>
<context>
    <name>gv::SensitivityPlot</name>
    <message>
        <source>Sweep a parameter of the chosen run&apos;s method to see its effect here.</source>
        <translation>对所选运行的方法扫描一个参数，即可在此查看其影响。</translation>
    </message>
</context>
<context>
    <name>gv::SettingsForm</name>
    <message>
        <source>As in the paper</source>
        <translation>与论文一致</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>显示全部设置</translation>
    </message>
</context>
<context>
    <name>gv::ShapeLabel</name>
    <message>
        <source>Components: %1; the largest holds %2 people. Links per person: %3 to %4, median %5.</source>
        <translation>连通分量：%1；最大的有 %2 人。每人连接数：%3 至 %4，中位数 %5。</translation>
    </message>
</context>
<context>
    <name>gv::SourceForm</name>
    <message>
        <source>Download the model…</source>
        <translation>下载模型…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>边列表</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>ID 列</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>A model&apos;s hub name or folder, or ngram for the built-in encoder.</source>
        <translation>模型的 Hub 名称或文件夹；填 ngram 则使用内置编码器。</translation>
    </message>
    <message>
        <source>Text encoder</source>
        <translation>文本编码器</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>row numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Choose the edge list</source>
        <translation>选择边列表</translation>
    </message>
    <message>
        <source>Download the model</source>
        <translation>下载模型</translation>
    </message>
    <message>
        <source>More tables</source>
        <translation>更多表格</translation>
    </message>
    <message>
        <source>Row numbers from 1</source>
        <translation>从 1 开始的行号</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>age, sex, …</source>
        <translation>年龄, 性别, …</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Remove the %1 tables</source>
        <translation>移除这 %1 个表格</translation>
    </message>
    <message>
        <source>Choose tables to add by id</source>
        <translation>选择要按 id 加入的表格</translation>
    </message>
    <message>
        <source>Download %1 from the Hugging Face hub? Such models take 100 MB to 1 GB. Your records stay on this computer.</source>
        <translation>从 Hugging Face hub 下载 %1？这类模型占 100 MB 到 1 GB。您的记录留在本机。</translation>
    </message>
    <message>
        <source>The model&apos;s name and your Hugging Face token are sent, so the hub will know who asks.</source>
        <translation>将发送模型名称和您的 Hugging Face 令牌，因此 hub 会知道是谁在请求。</translation>
    </message>
    <message>
        <source>Only the model&apos;s name is sent.</source>
        <translation>只发送模型名称。</translation>
    </message>
</context>
<context>
    <name>gv::StudyForm</name>
    <message>
        <source>Show the method the secrets of only this share of the people</source>
        <translation>只向方法提供这一比例人员的秘密</translation>
    </message>
    <message>
        <source>The method sees the sensitive values of only this share of the training people. Otherwise it sees all that are known.</source>
        <translation>方法只能看到训练集中这一比例人员的敏感值；不勾选则可看到全部已知值。</translation>
    </message>
    <message>
        <source>Link rows that are at least this similar</source>
        <translation>连接相似度至少为此值的行</translation>
    </message>
    <message>
        <source>Links each row to those at least this similar, relative to its best match.</source>
        <translation>将每行与相似度不低于此值的行相连，相似度以其最佳匹配为基准。</translation>
    </message>
    <message>
        <source>Make the links differentially private, at this ε</source>
        <translation>以此 ε 对连接施加差分隐私</translation>
    </message>
    <message>
        <source>A method then sees only noisy sums over each person&apos;s links. A lower ε hides them better, and costs more of the task.</source>
        <translation>此后方法只能看到每个人连接上的带噪求和。ε 越小，隐藏越好，任务损失也越大。</translation>
    </message>
    <message>
        <source>The most ε that all releases together may spend on the links</source>
        <translation>所有发布合计可在连接上花费的最大 ε</translation>
    </message>
    <message>
        <source>Otherwise it is the last total that was set, or the first private release&apos;s ε.</source>
        <translation>否则取上次设定的总量，或第一次隐私发布的 ε。</translation>
    </message>
    <message>
        <source>Decides the split into training, validation and test people.</source>
        <translation>决定如何将人员划分为训练集、验证集和测试集。</translation>
    </message>
    <message>
        <source>Seed of the random choices</source>
        <translation>随机选择的种子</translation>
    </message>
    <message>
        <source>One person&apos;s rows stay on one side of every split.</source>
        <translation>同一个人的各行在每次划分中都留在同一侧。</translation>
    </message>
    <message>
        <source>One person is</source>
        <translation>一个人是</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>一行</translation>
    </message>
    <message>
        <source>All identical rows</source>
        <translation>所有相同的行</translation>
    </message>
    <message>
        <source>All rows of one %1</source>
        <translation>同一 %1 的所有行</translation>
    </message>
    <message>
        <source>Bring back an ignored text (%1)</source>
        <translation>恢复被忽略的文本（%1）</translation>
    </message>
    <message>
        <source>Set no total for the links</source>
        <translation>不为连接设定总量</translation>
    </message>
    <message>
        <source>Keep texts that give the task away</source>
        <translation>保留会暴露任务答案的文本</translation>
    </message>
</context>
<context>
    <name>gv::SweepBar</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel the sweep</source>
        <translation>取消参数扫描</translation>
    </message>
    <message>
        <source>The finished runs stay.</source>
        <translation>已完成的运行会保留。</translation>
    </message>
    <message>
        <source>Sweep: %1 of %2 runs</source>
        <translation>参数扫描：%1 / %2 次运行</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>sweeps waiting: %1</source>
        <translation>等待中的参数扫描：%1</translation>
    </message>
</context>
<context>
    <name>gv::SweepDialog</name>
    <message>
        <source>Start the sweep</source>
        <translation>开始参数扫描</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Start from a paper&apos;s experiment</source>
        <translation>从论文中的实验开始</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>与论文一致</translation>
    </message>
    <message>
        <source>How settings are chosen</source>
        <translation>设置的选取方式</translation>
    </message>
    <message>
        <source>Every combination</source>
        <translation>所有组合</translation>
    </message>
    <message>
        <source>Spread at random</source>
        <translation>随机分布</translation>
    </message>
    <message>
        <source>More where the best lie</source>
        <translation>在最佳处多试</translation>
    </message>
    <message>
        <source>How many settings to try.</source>
        <translation>要尝试多少组设置。</translation>
    </message>
    <message>
        <source>How often each setting is run, each time with another split. This gives the error bars.</source>
        <translation>每组设置运行的次数，每次采用不同的数据划分。误差线由此得出。</translation>
    </message>
    <message>
        <source>Settings to try</source>
        <translation>尝试的设置数</translation>
    </message>
    <message>
        <source>Seeds for each</source>
        <translation>每种设置的种子数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A list such as 0.1, 1, 10, or a range such as 0..1. A grid cuts a range into five values, or into nine with 0..1:9.</source>
        <translation>列表（如 0.1, 1, 10）或范围（如 0..1）。网格会在范围内取五个值，写成 0..1:9 则取九个。</translation>
    </message>
    <message>
        <source>Vary for %1</source>
        <translation>%1 的可变参数</translation>
    </message>
    <message>
        <source>%1, of the cohorts</source>
        <translation>%1（同组）</translation>
    </message>
</context>
<context>
    <name>gv::Table</name>
    <message>
        <source>Save the table as CSV…</source>
        <translation>将表格另存为 CSV…</translation>
    </message>
</context>
<context>
    <name>gv::Text</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>The method; see the command &quot;methods&quot;.</source>
        <translation>方法；参见命令 &quot;methods&quot;。</translation>
    </message>
    <message>
        <source>A second method, run on the first one&apos;s release.</source>
        <translation>第二种方法，在第一种方法的发布数据上运行。</translation>
    </message>
    <message>
        <source>Set a parameter; then.KEY for the second method.</source>
        <translation>设置参数；第二种方法的参数用 then.KEY。</translation>
    </message>
    <message>
        <source>Remove the texts that give the task away even under preset=paper.</source>
        <translation>即使在 preset=paper 下，也移除会暴露任务答案的文本。</translation>
    </message>
    <message>
        <source>Audit twice, with different folds, and keep the graver result.</source>
        <translation>用不同的分折审计两次，并保留较严重的结果。</translation>
    </message>
    <message>
        <source>Search only these methods.</source>
        <translation>仅搜索这些方法。</translation>
    </message>
    <message>
        <source>The folder for the results.</source>
        <translation>存放结果的文件夹。</translation>
    </message>
    <message>
        <source>How many threads to use; one per core by default.</source>
        <translation>使用的线程数；默认每个核心一个。</translation>
    </message>
    <message>
        <source>%1 belongs to no option.</source>
        <translation>%1 不属于任何选项。</translation>
    </message>
    <message>
        <source>Usage: graphveil-cli %1 [options]</source>
        <translation>用法：graphveil-cli %1 [选项]</translation>
    </message>
    <message>
        <source>The methods; A+B runs B on A&apos;s release.</source>
        <translation>方法；A+B 表示在 A 的发布数据上运行 B。</translation>
    </message>
    <message>
        <source>Vary a parameter over V1,V2 or LOW..HIGH[:STEPS]; with no values, over its whole range.</source>
        <translation>让参数在 V1,V2 或 LOW..HIGH[:STEPS] 上取值；未给出值时取其整个范围。</translation>
    </message>
    <message>
        <source>grid (the default), random or adaptive.</source>
        <translation>grid（默认）、random 或 adaptive。</translation>
    </message>
    <message>
        <source>How many settings a random or adaptive sweep tries; 20 by default.</source>
        <translation>随机或自适应参数扫描尝试的设置组数；默认为 20。</translation>
    </message>
    <message>
        <source>How many seeds each setting gets, counted from --seed; 1 by default.</source>
        <translation>每组设置使用的随机种子数，从 --seed 起计；默认为 1。</translation>
    </message>
    <message>
        <source>Run only share I of N; see the command &quot;merge&quot;.</source>
        <translation>仅运行 N 个分片中的第 I 个；参见命令 &quot;merge&quot;。</translation>
    </message>
    <message>
        <source>Replace the ids by pseudonyms, and write their key to a second file</source>
        <translation>用假名替换 ID，并将假名对照表写入另一个文件</translation>
    </message>
    <message>
        <source>The report: .pdf or .html.</source>
        <translation>报告：.pdf 或 .html。</translation>
    </message>
    <message>
        <source>Write the variant that can go with the release.</source>
        <translation>写出可随发布数据一起提供的版本。</translation>
    </message>
    <message>
        <source>The folder with the paper&apos;s data.</source>
        <translation>存放论文数据的文件夹。</translation>
    </message>
    <message>
        <source>One run for each cell, and fewer points in the figures.</source>
        <translation>每个单元格只运行一次，并减少图中的点。</translation>
    </message>
    <message>
        <source>How many runs each cell gets.</source>
        <translation>每个单元格的运行次数。</translation>
    </message>
    <message>
        <source>How many runs each point of a figure gets.</source>
        <translation>图中每个点的运行次数。</translation>
    </message>
    <message>
        <source>The text encoder: a model&apos;s folder or hub name, or ngram.</source>
        <translation>文本编码器：模型的文件夹或 Hub 名称，或 ngram。</translation>
    </message>
    <message>
        <source>A table with one row per person.</source>
        <translation>每人一行的表格。</translation>
    </message>
    <message>
        <source>An edge list for the node table.</source>
        <translation>节点表的边列表。</translation>
    </message>
    <message>
        <source>Link similar rows instead; T lies between 0 and 1.</source>
        <translation>改为连接相似行；T 介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>Scale these columns to [-1, 1] for --similarity.</source>
        <translation>为 --similarity 将这些列缩放到 [-1, 1]。</translation>
    </message>
    <message>
        <source>A graph file with node attributes.</source>
        <translation>带节点属性的图文件。</translation>
    </message>
    <message>
        <source>The built-in synthetic clinic network.</source>
        <translation>内置的合成诊所网络。</translation>
    </message>
    <message>
        <source>The id column; &quot;&quot; for row numbers.</source>
        <translation>ID 列；&quot;&quot; 表示使用行号。</translation>
    </message>
    <message>
        <source>Leave these columns out.</source>
        <translation>排除这些列。</translation>
    </message>
    <message>
        <source>Use these columns though they start as ignored.</source>
        <translation>使用这些列，即使它们默认被忽略。</translation>
    </message>
    <message>
        <source>Read these columns as categories.</source>
        <translation>将这些列读作类别。</translation>
    </message>
    <message>
        <source>Read these columns as numbers.</source>
        <translation>将这些列读作数值。</translation>
    </message>
    <message>
        <source>Read these columns as dates.</source>
        <translation>将这些列读作日期。</translation>
    </message>
    <message>
        <source>Read these columns as free text.</source>
        <translation>将这些列读作自由文本。</translation>
    </message>
    <message>
        <source>Take this value of this column as unknown.</source>
        <translation>将此列的此值视为未知。</translation>
    </message>
    <message>
        <source>The node table&apos;s separator: comma, semicolon, tab, bar or space.</source>
        <translation>节点表的分隔符：comma、semicolon、tab、bar 或 space。</translation>
    </message>
    <message>
        <source>The decimal mark: dot or comma.</source>
        <translation>小数点符号：dot 或 comma。</translation>
    </message>
    <message>
        <source>How to read 01/02/2024: dmy or mdy.</source>
        <translation>如何解读 01/02/2024：dmy 或 mdy。</translation>
    </message>
    <message>
        <source>Turn these text columns into features with the encoder.</source>
        <translation>用编码器将这些文本列转换为特征。</translation>
    </message>
    <message>
        <source>Leave this text of the health records out.</source>
        <translation>排除健康档案中的这条文本。</translation>
    </message>
    <message>
        <source>Keep the texts of health records that give the task away.</source>
        <translation>保留健康档案中会暴露任务答案的文本。</translation>
    </message>
    <message>
        <source>Show the method the sensitive values of only this share of the training nodes.</source>
        <translation>只向方法披露这一比例训练节点的敏感值。</translation>
    </message>
    <message>
        <source>The seed of the split and of training; 0 by default.</source>
        <translation>数据划分和训练的随机种子；默认为 0。</translation>
    </message>
    <message>
        <source>--%1 was given more than once.</source>
        <translation>--%1 被指定了多次。</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 需要 --%2。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>%1 必须是 %2 到 %3 之间的数，而不是 %4。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，而不是 %4。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not %3.</source>
        <translation>--%1 必须是 %2 之一，而不是 %3。</translation>
    </message>
    <message>
        <source>--%1 needs the form NAME=VALUE, not %2.</source>
        <translation>--%1 的格式应为 NAME=VALUE，而不是 %2。</translation>
    </message>
    <message>
        <source>Give exactly one of --nodes, --graph, --records and --example.</source>
        <translation>--nodes、--graph、--records 和 --example 必须且只能指定一个。</translation>
    </message>
    <message>
        <source>Only --nodes takes --edges or --similarity, and not both.</source>
        <translation>只有 --nodes 可搭配 --edges 或 --similarity，且二者不能同时使用。</translation>
    </message>
    <message>
        <source>--shard needs the form I/N, with I from 1 to N, not %1.</source>
        <translation>--shard 的格式应为 I/N（I 取 1 到 N），而不是 %1。</translation>
    </message>
    <message>
        <source>Name the columns to hide with --sensitive.</source>
        <translation>请用 --sensitive 指定要隐藏的列。</translation>
    </message>
    <message>
        <source>Show how the data is understood.</source>
        <translation>显示数据的解读方式。</translation>
    </message>
    <message>
        <source>Try many settings, and keep the runs in a project.</source>
        <translation>尝试多组设置，并将运行保存到项目中。</translation>
    </message>
    <message>
        <source>Join the shards of a sweep.</source>
        <translation>合并参数扫描的各个分片。</translation>
    </message>
    <message>
        <source>Export a release from a project.</source>
        <translation>从项目中导出发布数据。</translation>
    </message>
    <message>
        <source>Write the report on a run of a project.</source>
        <translation>为项目中的一次运行生成报告。</translation>
    </message>
    <message>
        <source>Reproduce a paper&apos;s tables and figures, and audit them.</source>
        <translation>复现论文的表和图，并加以审计。</translation>
    </message>
    <message>
        <source>List the methods and their parameters.</source>
        <translation>列出各方法及其参数。</translation>
    </message>
    <message>
        <source>Usage: graphveil-cli COMMAND [options]</source>
        <translation>用法：graphveil-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>See graphveil-cli COMMAND --help for a command&apos;s options.</source>
        <translation>命令的选项请参见 graphveil-cli 命令 --help。</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>请指定命令。</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>没有命令 %1。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 runs, about %4 left</source>
        <translation>%1：%2 / %3 次运行，约剩 %4</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Run %1 failed: %2</source>
        <translation>运行 %1 失败：%2</translation>
    </message>
    <message>
        <source>Every run of the sweep failed.</source>
        <translation>参数扫描的所有运行均失败。</translation>
    </message>
    <message>
        <source>there is no run %1.</source>
        <translation>没有运行 %1。</translation>
    </message>
    <message>
        <source>this project holds no finished run.</source>
        <translation>此项目中没有已完成的运行。</translation>
    </message>
    <message>
        <source>The sweep has %1 runs, of which %2 are done. This should take roughly %3.</source>
        <translation>参数扫描共有 %1 次运行，已完成 %2 次。预计约需 %3。</translation>
    </message>
    <message>
        <source>Run %1 was exported to %2.</source>
        <translation>运行 %1 已导出到 %2。</translation>
    </message>
    <message>
        <source>Its key is in %1.</source>
        <translation>其假名对照表位于 %1。</translation>
    </message>
    <message>
        <source>The paper must be dp-gcn or phine, not %1.</source>
        <translation>论文必须是 dp-gcn 或 phine，而不是 %1。</translation>
    </message>
    <message>
        <source>The tables, the report and the project are in %1.</source>
        <translation>表格、报告和项目位于 %1。</translation>
    </message>
    <message>
        <source>%1 is from an earlier run. This audit does not describe it.</source>
        <translation>%1 来自之前的运行，本次审计不适用于它。</translation>
    </message>
    <message>
        <source>AUC %1 (%2 to %3), accuracy %4 (majority %5), by %6</source>
        <translation>AUC %1（%2 至 %3），准确率 %4（多数类 %5），攻击者：%6</translation>
    </message>
    <message>
        <source>%1 people, %2 edges. Ids: %3.</source>
        <translation>%1 人，%2 条边。ID：%3。</translation>
    </message>
    <message>
        <source>row numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 个未知</translation>
    </message>
    <message>
        <source>%1 texts. The conditions, by how many people have them:</source>
        <translation>%1 条文本。各病症按患病人数排列：</translation>
    </message>
    <message>
        <source>Release alone</source>
        <translation>仅发布数据</translation>
    </message>
    <message>
        <source>Release and graph</source>
        <translation>发布数据和图</translation>
    </message>
    <message>
        <source>Graph alone</source>
        <translation>仅图</translation>
    </message>
    <message>
        <source>Task %1: AUC %2, accuracy %3 (majority %4).</source>
        <translation>任务 %1：AUC %2，准确率 %3（多数类 %4）。</translation>
    </message>
    <message>
        <source>Or &quot;paper&quot;, for the published settings.</source>
        <translation>或用 &quot;paper&quot;，即论文发表的设置。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>another window has it open, or its folder cannot be written.</source>
        <translation>它已在另一个窗口中打开，或其文件夹不可写。</translation>
    </message>
    <message>
        <source>Makes and audits embeddings that hide a sensitive column.</source>
        <translation>生成并审计隐藏敏感列的嵌入。</translation>
    </message>
    <message>
        <source>Open the built-in synthetic example.</source>
        <translation>打开内置的合成示例。</translation>
    </message>
    <message>
        <source>A project, a node table and its edge list, a graph file, or a folder of health records.</source>
        <translation>项目、节点表及其边列表、图文件或健康档案文件夹。</translation>
    </message>
    <message>
        <source>Quick audit of %1</source>
        <translation>快速审计 %1</translation>
    </message>
    <message>
        <source>Attacking %1</source>
        <translation>正在攻击 %1</translation>
    </message>
    <message>
        <source>The release cannot be audited: it needs one row of finite numbers for each person.</source>
        <translation>无法审计发布数据：每个人都需要有一行有限数值。</translation>
    </message>
    <message>
        <source>Measuring utility</source>
        <translation>正在评估效用</translation>
    </message>
    <message>
        <source>%1 was attacked on a random sample of %2 people per group.</source>
        <translation>对 %1 的攻击基于每组 %2 人的随机样本。</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>The audit failed: the %1 attacker gave no usable guesses.</source>
        <translation>审计失败：攻击者“%1”未给出可用的猜测。</translation>
    </message>
    <message>
        <source>number of links</source>
        <translation>连接数</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>whitened logistic</source>
        <translation>白化逻辑回归</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>二次模型</translation>
    </message>
    <message>
        <source>kNN</source>
        <translation>kNN</translation>
    </message>
    <message>
        <source>boosted trees</source>
        <translation>提升树</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>long-trained MLP</source>
        <translation>长时间训练的 MLP</translation>
    </message>
    <message>
        <source>ensemble</source>
        <translation>集成模型</translation>
    </message>
    <message>
        <source>GCN</source>
        <translation>GCN</translation>
    </message>
    <message>
        <source>logistic with graph</source>
        <translation>结合图的逻辑回归</translation>
    </message>
    <message>
        <source>trees with graph</source>
        <translation>结合图的树模型</translation>
    </message>
    <message>
        <source>label propagation</source>
        <translation>标签传播</translation>
    </message>
    <message>
        <source>contact list</source>
        <translation>联系人列表</translation>
    </message>
    <message>
        <source>neighbourhood trees</source>
        <translation>邻域树模型</translation>
    </message>
    <message>
        <source>%1: %2 of %3 are %4, against %5 overall</source>
        <translation>%1：%3 人中有 %2 为 %4，而总体为 %5</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>无此项</translation>
    </message>
    <message>
        <source>With it</source>
        <translation>有此项</translation>
    </message>
    <message>
        <source>Looking for proxies</source>
        <translation>正在查找代理变量</translation>
    </message>
    <message>
        <source>These classes of %1 have under %2 people, too few to judge well: %3.</source>
        <translation>%1 的以下类别不足 %2 人，人数太少，难以准确判断：%3。</translation>
    </message>
    <message>
        <source>%1 alone gives away the task %2 (AUC %3). If it would not be known in real use, ignore it.</source>
        <translation>仅凭 %1 就会暴露任务 %2 的答案（AUC %3）。如果实际使用时无法得知它，请将其忽略。</translation>
    </message>
    <message>
        <source>%1 alone gives away the sensitive column %2 (AUC %3). Consider ignoring it.</source>
        <translation>仅凭 %1 就会暴露敏感列 %2（AUC %3）。请考虑将其忽略。</translation>
    </message>
    <message>
        <source>The task %1 and %2 are so correlated that both cannot be had: the task&apos;s answer alone leaks it with AUC %3.</source>
        <translation>任务 %1 与 %2 高度相关，无法兼顾：仅凭任务答案就会泄露后者，AUC 为 %3。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>people in all</source>
        <translation>人员（全体）</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>There is not enough memory for this data.</source>
        <translation>内存不足，无法处理此数据。</translation>
    </message>
    <message>
        <source>there is no column or condition %1. Conditions include %2.</source>
        <translation>没有名为 %1 的列或病症。病症包括 %2。</translation>
    </message>
    <message>
        <source>could identify people</source>
        <translation>可能识别出个人身份</translation>
    </message>
    <message>
        <source>%1 is the id column, so it can have no other role.</source>
        <translation>%1 是 ID 列，不能担任其他角色。</translation>
    </message>
    <message>
        <source>there is no column %1. The columns are %2.</source>
        <translation>没有列 %1。现有的列为 %2。</translation>
    </message>
    <message>
        <source>Clinic network (synthetic)</source>
        <translation>诊所网络（合成）</translation>
    </message>
    <message>
        <source>This example is synthetic: no row is a real person.</source>
        <translation>此示例为合成数据：没有任何一行是真实的人。</translation>
    </message>
    <message>
        <source>A run on %1 people with %2 features needs about %3 GB of memory, and there are %4 GB. Ignore the categories that have many values.</source>
        <translation>对 %1 人、%2 个特征运行一次约需 %3 GB 内存，而现有 %4 GB。请忽略取值很多的类别列。</translation>
    </message>
    <message>
        <source>The column %1 has too many values for a similarity graph. Ignore it.</source>
        <translation>列 %1 的取值过多，无法用于相似度图。请将其忽略。</translation>
    </message>
    <message>
        <source>Linking similar rows</source>
        <translation>正在连接相似行</translation>
    </message>
    <message>
        <source>The similarity threshold must lie above 0 and below 1.</source>
        <translation>相似度阈值必须大于 0 且小于 1。</translation>
    </message>
    <message>
        <source>A similarity graph needs at least one column that is not ignored.</source>
        <translation>相似度图至少需要一个未被忽略的列。</translation>
    </message>
    <message>
        <source>The similarity graph would have over 100 million edges. Raise the threshold.</source>
        <translation>相似度图将有超过 1 亿条边。请提高阈值。</translation>
    </message>
    <message>
        <source>Choose at least one sensitive column.</source>
        <translation>请至少选择一个敏感列。</translation>
    </message>
    <message>
        <source>The disclosed share must lie between 0 and 1.</source>
        <translation>已披露比例必须介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>the column %1 was given two roles.</source>
        <translation>列 %1 被指定了两个角色。</translation>
    </message>
    <message>
        <source>Some sensitive values are unknown. A fifth of the known ones are withheld from the method, so that the audit can judge how such people fare.</source>
        <translation>部分敏感值未知。已知值中有五分之一不提供给方法，以便审计判断这类人员的情况。</translation>
    </message>
    <message>
        <source>the column %1 has only one class, or none. A task or a sensitive column needs two or more.</source>
        <translation>列 %1 只有一个类别或没有类别。任务或敏感列需要至少两个类别。</translation>
    </message>
    <message>
        <source>the column %1 has %2 classes. A task or a sensitive column can have at most %3.</source>
        <translation>列 %1 有 %2 个类别。任务或敏感列最多只能有 %3 个。</translation>
    </message>
    <message>
        <source>%1 is numeric, and was cut into the bins %2.</source>
        <translation>%1 是数值列，已划分为区间 %2。</translation>
    </message>
    <message>
        <source>the training half of the people holds only one class of the task %1, so nothing can be learnt.</source>
        <translation>用于训练的那一半人员只包含任务 %1 的一个类别，因此无法学习。</translation>
    </message>
    <message>
        <source>the records have no text %1.</source>
        <translation>档案中没有文本 %1。</translation>
    </message>
    <message>
        <source>These texts give the task away and were kept, so utility is overstated: %1.</source>
        <translation>以下文本会暴露任务答案但仍被保留，因此效用被高估：%1。</translation>
    </message>
    <message>
        <source>These texts give the task away and were removed: %1.</source>
        <translation>以下文本会暴露任务答案，已被移除：%1。</translation>
    </message>
    <message>
        <source>The table is large and wide, so each row was linked only among about its %1 nearest.</source>
        <translation>表格的行和列都很多，因此每行仅在与其最近的约 %1 行中建立连接。</translation>
    </message>
    <message>
        <source>The similarity graph is built from the sensitive columns too, as in the literature, so its edges carry them.</source>
        <translation>按照文献的做法，构建相似度图时也使用了敏感列，因此图的边带有敏感信息。</translation>
    </message>
    <message>
        <source>The graph has no edges, so only the columns are used.</source>
        <translation>图中没有边，因此只使用各列。</translation>
    </message>
    <message>
        <source>there is nothing to embed: no feature column varies, and there are no edges.</source>
        <translation>没有可嵌入的内容：所有特征列均无变化，也没有边。</translation>
    </message>
    <message>
        <source>No feature column varies, so the features describe each person&apos;s place in the graph.</source>
        <translation>所有特征列均无变化，因此改用每个人在图中的位置作为特征。</translation>
    </message>
    <message>
        <source>A similarity graph is for a table that has no edges.</source>
        <translation>相似度图只适用于没有边的表格。</translation>
    </message>
    <message>
        <source>Preparing the study</source>
        <translation>正在准备研究</translation>
    </message>
    <message>
        <source>this is a graph file, not a table. Open it as a graph (--graph).</source>
        <translation>这是图文件，不是表格。请将其作为图打开（--graph）。</translation>
    </message>
    <message>
        <source>the column %1 holds no text to encode.</source>
        <translation>列 %1 中没有可编码的文本。</translation>
    </message>
    <message>
        <source>Texts were encoded by the built-in character n-gram encoder, which knows spelling but not meaning. For a sentence model, allow the download of %1 (--download).</source>
        <translation>文本由内置的字符 n-gram 编码器编码，它只识别拼写，不理解含义。如需使用句子模型，请允许下载 %1（--download）。</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>泄露</translation>
    </message>
    <message>
        <source>The worst attacker&apos;s AUC on the release alone. 0.5 is a coin toss, and 1 is certainty.</source>
        <translation>最强攻击者仅凭发布数据达到的 AUC。0.5 相当于抛硬币，1 表示完全确定。</translation>
    </message>
    <message>
        <source>Leakage with the graph</source>
        <translation>结合图的泄露</translation>
    </message>
    <message>
        <source>The worst AUC of an attacker who also has the graph.</source>
        <translation>同时掌握图的攻击者达到的最坏 AUC。</translation>
    </message>
    <message>
        <source>Attacker&apos;s accuracy</source>
        <translation>攻击者准确率</translation>
    </message>
    <message>
        <source>The share that the worst attacker guesses right. It says little if one class is large.</source>
        <translation>最强攻击者猜对的比例。若某个类别占比很大，则参考意义不大。</translation>
    </message>
    <message>
        <source>Task AUC</source>
        <translation>任务 AUC</translation>
    </message>
    <message>
        <source>How well a model on the release does the task. 0.5 is a coin toss, and 1 is perfect.</source>
        <translation>基于发布数据的模型完成任务的效果。0.5 相当于抛硬币，1 表示完美。</translation>
    </message>
    <message>
        <source>Task accuracy</source>
        <translation>任务准确率</translation>
    </message>
    <message>
        <source>The share of people whose task class is guessed right.</source>
        <translation>任务类别被猜对的人员比例。</translation>
    </message>
    <message>
        <source>Task F1</source>
        <translation>任务 F1</translation>
    </message>
    <message>
        <source>The task&apos;s F1 score, with every class counting alike.</source>
        <translation>任务的 F1 分数，各类别权重相同。</translation>
    </message>
    <message>
        <source>Features kept</source>
        <translation>特征保留率</translation>
    </message>
    <message>
        <source>The share of the features&apos; variance that can be recovered from the release.</source>
        <translation>可从发布数据中还原的特征方差比例。</translation>
    </message>
    <message>
        <source>Link AUC</source>
        <translation>连接 AUC</translation>
    </message>
    <message>
        <source>How well the release tells linked people from unlinked ones.</source>
        <translation>发布数据区分相连人员与不相连人员的能力。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>The time that training and the audit took.</source>
        <translation>训练和审计所用的时间。</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>正在尝试 %1</translation>
    </message>
    <message>
        <source>An adaptive sweep learns from all its runs, so it cannot be cut into shards.</source>
        <translation>自适应参数扫描要从其全部运行中学习，因此不能拆成分片。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>Choose at least one method.</source>
        <translation>请至少选择一种方法。</translation>
    </message>
    <message>
        <source>The parameter %1 was given more than once.</source>
        <translation>参数 %1 被指定了多次。</translation>
    </message>
    <message>
        <source>%1 has no parameter %2. It has: %3.</source>
        <translation>%1 没有参数 %2。其参数有：%3。</translation>
    </message>
    <message>
        <source>A sweep needs at least one seed and one setting.</source>
        <translation>参数扫描至少需要一个随机种子和一组设置。</translation>
    </message>
    <message>
        <source>A random or adaptive sweep needs a parameter to vary.</source>
        <translation>随机或自适应参数扫描需要一个要扫描的参数。</translation>
    </message>
    <message>
        <source>At most two methods can be chained.</source>
        <translation>最多只能串联两种方法。</translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation>一次参数扫描最多只能有 %1 次运行。</translation>
    </message>
    <message>
        <source>The share of the training people whose sensitive values the method sees.</source>
        <translation>训练集人员中，敏感值对方法可见者所占的比例。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short.</source>
        <translation>gzip 数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>a file of this format can hold at most 1 GiB.</source>
        <translation>此格式的文件最多只能容纳 1 GiB。</translation>
    </message>
    <message>
        <source>the file holds more than the limit of 32 GiB.</source>
        <translation>文件内容超过 32 GiB 的上限。</translation>
    </message>
    <message>
        <source>the data unpacks to over %1 times its size. If it is genuine, save it uncompressed.</source>
        <translation>数据解压后超过原大小的 %1 倍。如果数据确实无误，请以未压缩形式保存。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>此文件不存在。</translation>
    </message>
    <message>
        <source>this is a folder, but a file is needed.</source>
        <translation>这是文件夹，但需要的是文件。</translation>
    </message>
    <message>
        <source>you have no permission to read this file.</source>
        <translation>您没有读取此文件的权限。</translation>
    </message>
    <message>
        <source>in the column %1, %2</source>
        <translation>在列 %1 中，%2</translation>
    </message>
    <message>
        <source>%1 could hold a decimal mark or a thousands mark. It was read as %2; set the decimal mark (--decimal) if that is wrong.</source>
        <translation>%1 中的符号可能是小数点，也可能是千位分隔符。已读作 %2；如有误，请设置小数点符号（--decimal）。</translation>
    </message>
    <message>
        <source>%1 is unlike the other values, so they were all read as categories. Mark it as unknown (--unknown) if it is.</source>
        <translation>%1 与其他值不同类，因此所有值都被读作类别。如果它表示未知，请将其标记为未知（--unknown）。</translation>
    </message>
    <message>
        <source>%1 is not a number. Such cells (%2) were read as unknown.</source>
        <translation>%1 不是数值。此类单元格（%2 个）已读作未知。</translation>
    </message>
    <message>
        <source>%1 is infinite. Such cells (%2) were read as unknown.</source>
        <translation>%1 为无穷大。此类单元格（%2 个）已读作未知。</translation>
    </message>
    <message>
        <source>%1 could be day first or month first. It was read day first; set the date order (--dates) if that is wrong.</source>
        <translation>%1 可能是日在前，也可能是月在前。已按日在前读取；如有误，请设置日期顺序（--dates）。</translation>
    </message>
    <message>
        <source>%1 is not a date. Such cells (%2) were read as unknown.</source>
        <translation>%1 不是日期。此类单元格（%2 个）已读作未知。</translation>
    </message>
    <message>
        <source>Reading the columns</source>
        <translation>正在读取各列</translation>
    </message>
    <message>
        <source>These columns could identify people, so they start as ignored: %1.</source>
        <translation>以下列可能识别出个人身份，因此默认忽略：%1。</translation>
    </message>
    <message>
        <source>the row has more than the limit of %1 columns.</source>
        <translation>该行超过 %1 列的上限。</translation>
    </message>
    <message>
        <source>a quote opens here and is not properly closed.</source>
        <translation>此处开始的引号未正确闭合。</translation>
    </message>
    <message>
        <source>text follows a closing quote. Write a quote inside a cell as two quotes.</source>
        <translation>闭合引号后还有文本。单元格内的引号请写成两个引号。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 edges.</source>
        <translation>边数超过 %1 条的上限。</translation>
    </message>
    <message>
        <source>an edge from %1 to itself.</source>
        <translation>从 %1 指向自身的边。</translation>
    </message>
    <message>
        <source>an edge to the unknown node %1.</source>
        <translation>指向未知节点 %1 的边。</translation>
    </message>
    <message>
        <source>the edges seem to count rows from 0, but the table&apos;s ids count from 1. If so, use row numbers as ids (--id &quot;&quot;).</source>
        <translation>边似乎从 0 开始计行，但表格的 ID 从 1 开始。若是如此，请用行号作为 ID（--id &quot;&quot;）。</translation>
    </message>
    <message>
        <source>self-loops were dropped (%1), at %2.</source>
        <translation>已丢弃自环（%1 条），位于 %2。</translation>
    </message>
    <message>
        <source>edges to unknown nodes were dropped (%1 of %2): %3.</source>
        <translation>已丢弃指向未知节点的边（%2 条中的 %1 条）：%3。</translation>
    </message>
    <message>
        <source>%1 holds no edges.</source>
        <translation>%1 中没有边。</translation>
    </message>
    <message>
        <source>taken as the header, as it names no known node.</source>
        <translation>不含任何已知节点，因此被视为表头。</translation>
    </message>
    <message>
        <source>an edge needs two node ids.</source>
        <translation>一条边需要两个节点 ID。</translation>
    </message>
    <message>
        <source>cell %1 holds %2, but an embedding needs a finite number everywhere: no NaN and no gap.</source>
        <translation>第 %1 个单元格的内容为 %2，但嵌入的每一处都必须是有限数值：不能有 NaN，也不能留空。</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the first has %2.</source>
        <translation>该行有 %1 个单元格，但第一行有 %2 个。</translation>
    </message>
    <message>
        <source>%1 rows are announced, but %2 follow.</source>
        <translation>声明了 %1 行，但实际有 %2 行。</translation>
    </message>
    <message>
        <source>there are %1 rows of labels for %2 vectors.</source>
        <translation>有 %1 行标签，却有 %2 个向量。</translation>
    </message>
    <message>
        <source>the id is missing.</source>
        <translation>缺少 ID。</translation>
    </message>
    <message>
        <source>the id %1 is not in the data, whose ids look like %2.</source>
        <translation>ID %1 不在数据中，数据的 ID 形如 %2。</translation>
    </message>
    <message>
        <source>the id %1 is repeated from line %2.</source>
        <translation>ID %1 与第 %2 行重复。</translation>
    </message>
    <message>
        <source>the file holds no vectors.</source>
        <translation>文件中没有向量。</translation>
    </message>
    <message>
        <source>there are %1 rows for %2 people. A file with no ids needs one row for each, in the node table&apos;s order.</source>
        <translation>有 %1 行，却有 %2 人。不带 ID 的文件必须每人一行，且顺序与节点表一致。</translation>
    </message>
    <message>
        <source>%1 has no ids, so its rows were matched to the node table in order. If their order differs, this audit is void.</source>
        <translation>%1 不带 ID，因此已按顺序将其各行与节点表对应。如果二者顺序不同，本次审计无效。</translation>
    </message>
    <message>
        <source>the graph changes over time. Every node and edge that ever exists was read.</source>
        <translation>该图随时间变化。已读取所有曾经存在的节点和边。</translation>
    </message>
    <message>
        <source>the attribute %1 changes over time. Export one moment of the graph.</source>
        <translation>属性 %1 随时间变化。请导出图在某一时刻的状态。</translation>
    </message>
    <message>
        <source>the file holds more than one graph. Save each in a file of its own.</source>
        <translation>文件包含多个图。请将每个图单独存为一个文件。</translation>
    </message>
    <message>
        <source>%1: these attributes were passed over, as they are nested lists: %2.</source>
        <translation>%1：以下属性是嵌套列表，已跳过：%2。</translation>
    </message>
    <message>
        <source>the data is nested deeper than the limit of %1.</source>
        <translation>数据嵌套深度超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>a GML key should stand here, not %1.</source>
        <translation>此处应为 GML 键，而不是 %1。</translation>
    </message>
    <message>
        <source>the GML is cut short: a value or a closing bracket is missing.</source>
        <translation>GML 不完整：缺少值或右括号。</translation>
    </message>
    <message>
        <source>These columns only describe a drawing, so they start as ignored: %1.</source>
        <translation>以下列仅用于描述绘图，因此默认忽略：%1。</translation>
    </message>
    <message>
        <source>a node has no id.</source>
        <translation>有节点缺少 ID。</translation>
    </message>
    <message>
        <source>%1 nodes are announced, but the file is far too short to describe them.</source>
        <translation>声明了 %1 个节点，但文件太短，远不足以描述它们。</translation>
    </message>
    <message>
        <source>the adjacency matrix holds NaN in row %1, column %2, counted from 1. Put 0 where there is no edge.</source>
        <translation>邻接矩阵第 %1 行第 %2 列（从 1 计）为 NaN。没有边的位置请填 0。</translation>
    </message>
    <message>
        <source>some nodes hold other nodes. They were read as people too.</source>
        <translation>部分节点包含其他节点。它们也被读作人员。</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>the attributes are too sparse to form a table: fewer than 1 cell in 100 has a value of its own.</source>
        <translation>属性过于稀疏，无法构成表格：每 100 个单元格中有自身取值的不足 1 个。</translation>
    </message>
    <message>
        <source>no attribute %1 gives each node an id of its own.</source>
        <translation>没有能为每个节点提供唯一 ID 的属性 %1。</translation>
    </message>
    <message>
        <source>two different nodes have the same key.</source>
        <translation>两个不同的节点具有相同的键。</translation>
    </message>
    <message>
        <source>this XML is neither GraphML nor GEXF.</source>
        <translation>此 XML 既不是 GraphML 也不是 GEXF。</translation>
    </message>
    <message>
        <source>this is not GraphML, GEXF, GML, Pajek or node-link JSON. Open a table as nodes, and an edge list as edges.</source>
        <translation>这不是 GraphML、GEXF、GML、Pajek 或 node-link JSON。表格请作为节点打开，边列表请作为边打开。</translation>
    </message>
    <message>
        <source>the matrix has %1 rows, but the node table has %2.</source>
        <translation>矩阵有 %1 行，但节点表有 %2 行。</translation>
    </message>
    <message>
        <source>hyperedges, and graphs kept in other files, cannot be read.</source>
        <translation>无法读取超边以及存放在其他文件中的图。</translation>
    </message>
    <message>
        <source>there is no square adjacency matrix named A, adj or network.</source>
        <translation>没有名为 A、adj 或 network 的邻接方阵。</translation>
    </message>
    <message>
        <source>%1: these arrays were passed over, as they are no plain array with a row per node: %2.</source>
        <translation>%1：以下数组不是每个节点一行的普通数组，已跳过：%2。</translation>
    </message>
    <message>
        <source>this is not a MATLAB file, or it is damaged or cut short.</source>
        <translation>这不是 MATLAB 文件，或文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>the variable at byte %1 is damaged or cut short.</source>
        <translation>第 %1 字节处的变量已损坏或不完整。</translation>
    </message>
    <message>
        <source>this is not a MATLAB file.</source>
        <translation>这不是 MATLAB 文件。</translation>
    </message>
    <message>
        <source>this is not the header of a real Matrix Market matrix.</source>
        <translation>这不是 Matrix Market 实数矩阵的文件头。</translation>
    </message>
    <message>
        <source>the size of a square matrix should stand here.</source>
        <translation>此处应为方阵的大小。</translation>
    </message>
    <message>
        <source>there are more entries than the header announces.</source>
        <translation>条目数多于文件头声明的数量。</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数值。</translation>
    </message>
    <message>
        <source>the file is cut short: it has fewer entries than the header announces.</source>
        <translation>文件不完整：条目数少于文件头声明的数量。</translation>
    </message>
    <message>
        <source>an entry needs a row and a column.</source>
        <translation>每个条目都需要行号和列号。</translation>
    </message>
    <message>
        <source>a matrix in the array layout has one number on each line.</source>
        <translation>array 布局的矩阵每行应有一个数。</translation>
    </message>
    <message>
        <source>this is not node-link JSON: it needs a list &quot;nodes&quot; and a list &quot;links&quot; or &quot;edges&quot;.</source>
        <translation>这不是 node-link JSON：需要列表 &quot;nodes&quot;，以及列表 &quot;links&quot; 或 &quot;edges&quot;。</translation>
    </message>
    <message>
        <source>the array %1 is missing.</source>
        <translation>缺少数组 %1。</translation>
    </message>
    <message>
        <source>the arrays of a sparse matrix do not fit each other.</source>
        <translation>稀疏矩阵的各数组互不匹配。</translation>
    </message>
    <message>
        <source>the sparse matrix %1 must have a row per node, in the CSR, CSC or COO layout.</source>
        <translation>稀疏矩阵 %1 必须每个节点一行，并采用 CSR、CSC 或 COO 布局。</translation>
    </message>
    <message>
        <source>the adjacency matrix is not square.</source>
        <translation>邻接矩阵不是方阵。</translation>
    </message>
    <message>
        <source>no graph was found among the arrays %1. Name one edge_index, edges or adj, or save a SciPy sparse matrix.</source>
        <translation>在数组 %1 中未找到图。请将其中一个命名为 edge_index、edges 或 adj，或保存为 SciPy 稀疏矩阵。</translation>
    </message>
    <message>
        <source>the edge array must have two rows or two columns.</source>
        <translation>边数组必须有两行或两列。</translation>
    </message>
    <message>
        <source>the edges seem to count nodes from 1, as %1 has %2 rows. Count them from 0.</source>
        <translation>%1 有 %2 行，可见边似乎从 1 开始为节点编号。请从 0 开始编号。</translation>
    </message>
    <message>
        <source>a Pajek file must start with *Vertices.</source>
        <translation>Pajek 文件必须以 *Vertices 开头。</translation>
    </message>
    <message>
        <source>the section before this line has too few values.</source>
        <translation>此行之前的区段中值太少。</translation>
    </message>
    <message>
        <source>this section has %1 vertices, but an earlier one has %2.</source>
        <translation>此区段有 %1 个顶点，但之前的某个区段有 %2 个。</translation>
    </message>
    <message>
        <source>the section %1 cannot be read.</source>
        <translation>无法读取区段 %1。</translation>
    </message>
    <message>
        <source>the vertex %1 is described twice.</source>
        <translation>顶点 %1 被描述了两次。</translation>
    </message>
    <message>
        <source>%1 is not a number, or lies outside the matrix.</source>
        <translation>%1 不是数值，或超出矩阵范围。</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short (%1).</source>
        <translation>JSON 已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>this is not a text file: it holds a zero byte.</source>
        <translation>这不是文本文件：其中含有零字节。</translation>
    </message>
    <message>
        <source>the line is longer than the limit of 16 MiB.</source>
        <translation>该行长度超过 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>the id, in the column %1, is empty.</source>
        <translation>列 %1 中的 ID 为空。</translation>
    </message>
    <message>
        <source>two different nodes have the id %1.</source>
        <translation>两个不同节点的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>a repeat of the row of %1.</source>
        <translation>与 %1 的行重复。</translation>
    </message>
    <message>
        <source>%1: repeated rows were dropped (%2): %3.</source>
        <translation>%1：已丢弃重复的行（%2 行）：%3。</translation>
    </message>
    <message>
        <source>the file describes no one: it has no rows or nodes.</source>
        <translation>文件未描述任何人：其中没有行或节点。</translation>
    </message>
    <message>
        <source>the array is cut short: it should hold %1 values, but holds %2.</source>
        <translation>数组不完整：应有 %1 个值，实际只有 %2 个。</translation>
    </message>
    <message>
        <source>this is not a NumPy array of format version 1 to 3.</source>
        <translation>这不是格式版本 1 到 3 的 NumPy 数组。</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged.</source>
        <translation>数组的文件头已损坏。</translation>
    </message>
    <message>
        <source>the array must have one or two dimensions.</source>
        <translation>数组必须是一维或二维的。</translation>
    </message>
    <message>
        <source>the array holds neither plain numbers nor strings. Python objects are never unpickled.</source>
        <translation>数组的内容既不是普通数值也不是字符串。Python 对象一律不会被反序列化（unpickle）。</translation>
    </message>
    <message>
        <source>the array holds strings where numbers are needed.</source>
        <translation>此处需要数值，但数组中是字符串。</translation>
    </message>
    <message>
        <source>the table is past the limits of %1 rows, %2 columns or %3 cells.</source>
        <translation>表格超过 %1 行、%2 列或 %3 个单元格的上限。</translation>
    </message>
    <message>
        <source>this is not an Excel workbook: it lacks %1.</source>
        <translation>这不是 Excel 工作簿：缺少 %1。</translation>
    </message>
    <message>
        <source>%1: of the sheets %2, only the first was read.</source>
        <translation>%1：在工作表 %2 中，只读取了第一个。</translation>
    </message>
    <message>
        <source>a formula has no saved value. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>有公式缺少已保存的值。请在电子表格程序中打开该工作簿并重新保存。</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell points to a text that is not there.</source>
        <translation>工作簿已损坏：有单元格指向不存在的文本。</translation>
    </message>
    <message>
        <source>More were left out than can be listed.</source>
        <translation>还有更多内容被排除，无法全部列出。</translation>
    </message>
    <message>
        <source>a title or comment was passed over.</source>
        <translation>已跳过标题或注释。</translation>
    </message>
    <message>
        <source>the file holds no table.</source>
        <translation>文件中没有表格。</translation>
    </message>
    <message>
        <source>a comment was passed over.</source>
        <translation>已跳过注释。</translation>
    </message>
    <message>
        <source>a repeat of the header was passed over.</source>
        <translation>已跳过重复的表头。</translation>
    </message>
    <message>
        <source>a closing row of totals was passed over.</source>
        <translation>已跳过末尾的合计行。</translation>
    </message>
    <message>
        <source>the XML declares entities, which are never expanded.</source>
        <translation>XML 声明了实体，而实体一律不会被展开。</translation>
    </message>
    <message>
        <source>the XML is damaged or cut short (%1).</source>
        <translation>XML 已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>this is not a whole zip archive, as a file of this kind must be (%1).</source>
        <translation>此类文件必须是完整的 zip 压缩包，但此文件不是（%1）。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Training diverged: the loss %1 overflowed in epoch %2. Lower the learning rate or that loss&apos;s weight.</source>
        <translation>训练发散：损失 %1 在第 %2 轮溢出。请降低学习率或该损失的权重。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>攻击者</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>The sensitive values cannot be inferred unless two or more classes are disclosed.</source>
        <translation>至少要披露两个类别，才能推断敏感值。</translation>
    </message>
    <message>
        <source>The sensitive values, disclosed or inferred, were among the features.</source>
        <translation>特征中包含了敏感值（已披露的或推断出的）。</translation>
    </message>
    <message>
        <source>Use the sensitive values</source>
        <translation>使用敏感值</translation>
    </message>
    <message>
        <source>At 1, unknown sensitive values are inferred and all become features, as for DP-GCN&apos;s baselines.</source>
        <translation>设为 1 时，会推断未知的敏感值，并将所有敏感值用作特征，与 DP-GCN 的基线做法相同。</translation>
    </message>
    <message>
        <source>Sensitive fit</source>
        <translation>敏感值拟合</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The &quot;DP&quot; of DP-GCN is not differential privacy, and gives no such guarantee.</source>
        <translation>DP-GCN 中的“DP”不是差分隐私，也不提供此类保证。</translation>
    </message>
    <message>
        <source>DP-GCN</source>
        <translation>DP-GCN</translation>
    </message>
    <message>
        <source>Learns the directions that predict the sensitive column, and releases the features at right angles to them. It hinders linear attackers only. &quot;DP&quot; is not differential privacy.</source>
        <translation>学习能预测敏感列的方向，并发布特征中与这些方向正交的部分。它只能阻碍线性攻击者。“DP”不是差分隐私。</translation>
    </message>
    <message>
        <source>α  Find the sensitive part</source>
        <translation>α  找出敏感部分</translation>
    </message>
    <message>
        <source>How closely the sensitive directions are fitted.</source>
        <translation>敏感方向的拟合程度。</translation>
    </message>
    <message>
        <source>β  Remove it</source>
        <translation>β  将其移除</translation>
    </message>
    <message>
        <source>How strictly the release avoids those directions.</source>
        <translation>发布数据避开这些方向的严格程度。</translation>
    </message>
    <message>
        <source>γ  Keep the task</source>
        <translation>γ  保留任务</translation>
    </message>
    <message>
        <source>How much the task shapes the release.</source>
        <translation>任务对发布数据的影响程度。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Drowns the directions that were shrunk, so that they cannot be scaled up again.</source>
        <translation>淹没被压缩的方向，使其无法再被放大。</translation>
    </message>
    <message>
        <source>GCN (no protection)</source>
        <translation>GCN（无保护）</translation>
    </message>
    <message>
        <source>The hidden layer of a graph convolutional network that is trained for the task.</source>
        <translation>针对任务训练的图卷积网络的隐藏层。</translation>
    </message>
    <message>
        <source>kNN-HN (no protection)</source>
        <translation>kNN-HN（无保护）</translation>
    </message>
    <message>
        <source>PHINE&apos;s first stage alone: vectors spread over the network.</source>
        <translation>仅 PHINE 的第一阶段：在网络上传播向量。</translation>
    </message>
    <message>
        <source>LA-GCN (no protection)</source>
        <translation>LA-GCN（无保护）</translation>
    </message>
    <message>
        <source>A GCN that learns how much of each neighbour&apos;s features to let through (Zhang and Lu 2020).</source>
        <translation>一种 GCN，会学习让每个邻居的特征通过多少（Zhang 和 Lu，2020）。</translation>
    </message>
    <message>
        <source>LEACE</source>
        <translation>LEACE</translation>
    </message>
    <message>
        <source>The least change to the features that leaves them uncorrelated with the disclosed sensitive values (Belrose et al. 2023). It hinders linear attackers only.</source>
        <translation>对特征做最小改动，使其与已披露的敏感值不相关（Belrose 等，2023）。它只能阻碍线性攻击者。</translation>
    </message>
    <message>
        <source>%1 needs a task. Choose one, or use another method.</source>
        <translation>%1 需要任务。请选择一个任务，或改用其他方法。</translation>
    </message>
    <message>
        <source>preset must be &quot;default&quot; or &quot;paper&quot;, not %1.</source>
        <translation>preset 必须是 &quot;default&quot; 或 &quot;paper&quot;，而不是 %1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 cannot learn what to hide: it must be shown two or more classes of each sensitive column. Disclose more values.</source>
        <translation>%1 无法学到要隐藏什么：每个敏感列都必须向它提供至少两个类别。请披露更多的值。</translation>
    </message>
    <message>
        <source>Training diverged. Lower the learning rate or the loss weights.</source>
        <translation>训练发散。请降低学习率或损失权重。</translation>
    </message>
    <message>
        <source>Nothing was left to release once the sensitive columns were hidden.</source>
        <translation>隐藏敏感列后，已没有可发布的内容。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How many passes training makes over the graph.</source>
        <translation>训练遍历整个图的次数。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The size of each training step.</source>
        <translation>每个训练步的步长。</translation>
    </message>
    <message>
        <source>Hidden width</source>
        <translation>隐藏层宽度</translation>
    </message>
    <message>
        <source>The number of units in the GCN&apos;s hidden layer.</source>
        <translation>GCN 隐藏层的单元数。</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>丢弃率</translation>
    </message>
    <message>
        <source>The share of hidden units left out of each step, against overfitting.</source>
        <translation>每一步中丢弃的隐藏单元比例，用于抑制过拟合。</translation>
    </message>
    <message>
        <source>PHINE</source>
        <translation>PHINE</translation>
    </message>
    <message>
        <source>Spreads text vectors over the network, then trains a graph autoencoder against an attacker (de Oliveira et al. 2021).</source>
        <translation>在网络上传播文本向量，再与攻击者对抗训练图自编码器（de Oliveira 等，2021）。</translation>
    </message>
    <message>
        <source>Attacker weight</source>
        <translation>攻击者权重</translation>
    </message>
    <message>
        <source>How hard the embedding works to fool the built-in attacker.</source>
        <translation>嵌入迷惑内置攻击者的力度。</translation>
    </message>
    <message>
        <source>Utility weight</source>
        <translation>效用权重</translation>
    </message>
    <message>
        <source>How much the embedding is shaped for the task.</source>
        <translation>嵌入针对任务调整的程度。</translation>
    </message>
    <message>
        <source>Link weight</source>
        <translation>连接权重</translation>
    </message>
    <message>
        <source>How well the embedding must give back the network.</source>
        <translation>嵌入须在多大程度上还原网络。</translation>
    </message>
    <message>
        <source>Prior weight</source>
        <translation>先验权重</translation>
    </message>
    <message>
        <source>How closely the codes must follow a Gaussian.</source>
        <translation>编码须在多大程度上服从高斯分布。</translation>
    </message>
    <message>
        <source>Noise on the codes, so that the secret cannot hide in faint directions.</source>
        <translation>加在编码上的噪声，使敏感信息无法藏在微弱的方向中。</translation>
    </message>
    <message>
        <source>Raw features (no protection)</source>
        <translation>原始特征（无保护）</translation>
    </message>
    <message>
        <source>The encoded feature columns. It shows what leaks if the sensitive column is merely left out.</source>
        <translation>编码后的特征列。可借此看出仅仅去掉敏感列时会泄露什么。</translation>
    </message>
    <message>
        <source>There is no method %1. The methods are: %2.</source>
        <translation>没有方法 %1。可用方法有：%2。</translation>
    </message>
    <message>
        <source>μ  Keep own vectors</source>
        <translation>μ  保留自身向量</translation>
    </message>
    <message>
        <source>How firmly a text or a node keeps its own vector against its neighbours&apos;.</source>
        <translation>文本或节点在邻居向量的影响下保持自身向量的程度。</translation>
    </message>
    <message>
        <source>Robust GCN (no protection)</source>
        <translation>Robust GCN（无保护）</translation>
    </message>
    <message>
        <source>A GCN with Gaussian hidden states, in which uncertain neighbours count less (Zhu et al. 2019).</source>
        <translation>隐藏状态服从高斯分布的 GCN，不确定的邻居权重较低（Zhu 等，2019）。</translation>
    </message>
    <message>
        <source>Sanitised graph</source>
        <translation>净化图</translation>
    </message>
    <message>
        <source>PHINE&apos;s baseline: removes links at random, then trains the same autoencoder with no attacker.</source>
        <translation>PHINE 的基线：随机移除连接，再在没有攻击者的情况下训练同一自编码器。</translation>
    </message>
    <message>
        <source>Links removed</source>
        <translation>连接移除比例</translation>
    </message>
    <message>
        <source>The share of the links that is removed.</source>
        <translation>被移除的连接所占的比例。</translation>
    </message>
    <message>
        <source>Simplified GCN (no protection)</source>
        <translation>Simplified GCN（无保护）</translation>
    </message>
    <message>
        <source>The features, averaged twice over each person&apos;s neighbours (Wu et al. 2019).</source>
        <translation>在每个人的邻居上取两次平均后的特征（Wu 等，2019）。</translation>
    </message>
    <message>
        <source>Learning the task</source>
        <translation>正在学习任务</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>it could not be opened: %1.</source>
        <translation>无法打开：%1。</translation>
    </message>
    <message>
        <source>this is not a Graphveil project, or its header is damaged. It was left as it is.</source>
        <translation>这不是 Graphveil 项目，或其文件头已损坏。文件未作改动。</translation>
    </message>
    <message>
        <source>a newer Graphveil wrote this project, in format %1; this one reads up to %2. It was left as it is.</source>
        <translation>此项目由较新的 Graphveil 以格式 %1 写入；当前版本最高只能读取格式 %2。文件未作改动。</translation>
    </message>
    <message>
        <source>the project file is gone. Was it moved or deleted?</source>
        <translation>项目文件不见了。是否已被移动或删除？</translation>
    </message>
    <message>
        <source>it could not be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>the project is damaged (%1). It was left as it is.</source>
        <translation>项目已损坏（%1）。文件未作改动。</translation>
    </message>
    <message>
        <source>the project could not be read or written: %1. The runs saved so far are intact.</source>
        <translation>无法读取或写入项目：%1。此前已保存的运行完好无损。</translation>
    </message>
    <message>
        <source>a wrong checksum in %1</source>
        <translation>%1 中的校验和错误</translation>
    </message>
    <message>
        <source>This run has only a provisional audit. Only a fully audited release can be exported.</source>
        <translation>此运行只有暂定的审计结果。只有经过完整审计的发布数据才能导出。</translation>
    </message>
    <message>
        <source>the results would replace this input. Choose another folder for them.</source>
        <translation>结果会覆盖此输入文件。请为结果选择其他文件夹。</translation>
    </message>
    <message>
        <source>this is a file, but a folder is needed.</source>
        <translation>这是文件，但需要的是文件夹。</translation>
    </message>
    <message>
        <source>you have no permission to write in this folder.</source>
        <translation>您没有写入此文件夹的权限。</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>正在检查项目</translation>
    </message>
    <message>
        <source>%1 must end in one of: %2.</source>
        <translation>%1 必须以下列之一结尾：%2。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>this project holds no sweep.</source>
        <translation>此项目中没有参数扫描。</translation>
    </message>
    <message>
        <source>its data or its sweep differs from that of %1.</source>
        <translation>其数据或参数扫描与 %1 的不同。</translation>
    </message>
    <message>
        <source>%1 of the sweep&apos;s %2 runs are in no shard: %3. Name every shard, and run the unfinished ones again.</source>
        <translation>参数扫描的 %2 次运行中，有 %1 次不在任何分片中：%3。请列出所有分片，并重新运行未完成的分片。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>正在查找邻居</translation>
    </message>
    <message>
        <source>It uses the first %1 principal components.</source>
        <translation>使用前 %1 个主成分。</translation>
    </message>
    <message>
        <source>Neighbours are approximate.</source>
        <translation>邻居为近似结果。</translation>
    </message>
    <message>
        <source>A sample of %1 people is shown.</source>
        <translation>图中显示的是 %1 人的样本。</translation>
    </message>
    <message>
        <source>A sample of %1 people was laid out; the rest stand beside their nearest in it.</source>
        <translation>仅对 %1 人的样本进行了布局；其余人员置于样本中与其最近的人旁边。</translation>
    </message>
    <message>
        <source>Too few values are known to train an attacker.</source>
        <translation>已知值太少，无法训练攻击者。</translation>
    </message>
    <message>
        <source>The attackers learnt from a sample of %1 people.</source>
        <translation>攻击者是从 %1 人的样本中学习的。</translation>
    </message>
    <message>
        <source>Attacker&apos;s view</source>
        <translation>攻击者视角</translation>
    </message>
    <message>
        <source>Across: a linear attacker&apos;s opinion. Upward: that of boosted trees. Both are out of sample.</source>
        <translation>横轴：线性攻击者的判断。纵轴：提升树的判断。两者均为样本外结果。</translation>
    </message>
    <message>
        <source>The two directions in which people differ most.</source>
        <translation>人员之间差异最大的两个方向。</translation>
    </message>
    <message>
        <source>Similar people lie close together; long distances mean little.</source>
        <translation>相似的人彼此靠近；较远的距离意义不大。</translation>
    </message>
    <message>
        <source>%1 is not a date.</source>
        <translation>%1 不是日期。</translation>
    </message>
    <message>
        <source>Reading FHIR records</source>
        <translation>正在读取 FHIR 档案</translation>
    </message>
    <message>
        <source>a patient has no id.</source>
        <translation>有患者缺少 ID。</translation>
    </message>
    <message>
        <source>the patient %1 was already given, with other details.</source>
        <translation>患者 %1 此前已出现过，且信息不同。</translation>
    </message>
    <message>
        <source>events of the unknown patient %1.</source>
        <translation>未知患者 %1 的事件。</translation>
    </message>
    <message>
        <source>events of unknown patients were dropped (%1): %2.</source>
        <translation>已丢弃未知患者的事件（%1 个）：%2。</translation>
    </message>
    <message>
        <source>No event is left.</source>
        <translation>没有剩余的事件。</translation>
    </message>
    <message>
        <source>the records hold patients but no conditions, medications or other events.</source>
        <translation>档案中有患者，但没有病症、用药或其他事件。</translation>
    </message>
    <message>
        <source>there is no such folder.</source>
        <translation>此文件夹不存在。</translation>
    </message>
    <message>
        <source>there is no such file. A Synthea export needs it to say who the patients are.</source>
        <translation>此文件不存在。Synthea 导出数据需要它来说明有哪些患者。</translation>
    </message>
    <message>
        <source>the model is broken: it gives NaN.</source>
        <translation>模型已损坏：输出了 NaN。</translation>
    </message>
    <message>
        <source>The encoder %1 is neither a folder nor a model&apos;s name.</source>
        <translation>编码器 %1 既不是文件夹，也不是模型名称。</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set</source>
        <translation>已设置 HF_HUB_OFFLINE</translation>
    </message>
    <message>
        <source>The model %1 could not be downloaded from %2: %3. Try again, give a model&apos;s folder, or use the built-in encoder (--encoder ngram).</source>
        <translation>无法从 %2 下载模型 %1：%3。请重试、指定模型文件夹，或使用内置编码器（--encoder ngram）。</translation>
    </message>
    <message>
        <source>the server answered %1 for %2</source>
        <translation>服务器对 %2 返回了 %1</translation>
    </message>
    <message>
        <source>the server redirects endlessly or insecurely</source>
        <translation>服务器无休止地重定向，或重定向不安全</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>%1 arrived damaged</source>
        <translation>下载的 %1 已损坏</translation>
    </message>
    <message>
        <source>the model&apos;s tokeniser does not fit its weights.</source>
        <translation>模型的分词器与其权重不匹配。</translation>
    </message>
    <message>
        <source>only CLS, max and mean pooling can be run.</source>
        <translation>只能运行 CLS、最大和平均池化。</translation>
    </message>
    <message>
        <source>the module %1 at %2 cannot be run.</source>
        <translation>无法运行位于 %2 的模块 %1。</translation>
    </message>
    <message>
        <source>the model has no modules.</source>
        <translation>模型没有任何模块。</translation>
    </message>
    <message>
        <source>pooling must come straight after the transformer.</source>
        <translation>池化必须紧跟在 Transformer 之后。</translation>
    </message>
    <message>
        <source>the activation %1 cannot be run.</source>
        <translation>无法运行激活函数 %1。</translation>
    </message>
    <message>
        <source>Encoding texts</source>
        <translation>正在编码文本</translation>
    </message>
    <message>
        <source>it has no safetensors header</source>
        <translation>缺少 safetensors 文件头</translation>
    </message>
    <message>
        <source>the model file is broken: %1. Delete it and download it again.</source>
        <translation>模型文件已损坏：%1。请删除后重新下载。</translation>
    </message>
    <message>
        <source>it lacks the tensor %1</source>
        <translation>缺少张量 %1</translation>
    </message>
    <message>
        <source>the tensor %1 has the wrong shape or type</source>
        <translation>张量 %1 的形状或类型有误</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the tensor %1 holds NaN</source>
        <translation>张量 %1 含有 NaN</translation>
    </message>
    <message>
        <source>the model is of the family %1, but only BERT and DistilBERT models can be run.</source>
        <translation>该模型属于 %1 系列，但只能运行 BERT 和 DistilBERT 模型。</translation>
    </message>
    <message>
        <source>the model&apos;s sizes are broken, or it does not use GELU and absolute positions.</source>
        <translation>模型的尺寸有误，或未使用 GELU 和绝对位置编码。</translation>
    </message>
    <message>
        <source>Loading the text encoder</source>
        <translation>正在加载文本编码器</translation>
    </message>
    <message>
        <source>this is not a BERT vocabulary: it lacks %1.</source>
        <translation>这不是 BERT 词表：缺少 %1。</translation>
    </message>
    <message>
        <source>The fields of work above 1 were merged into 1, which a command made from this run does not do.</source>
        <translation>大于 1 的工作领域取值已并入 1，而根据此运行生成的命令不会这样做。</translation>
    </message>
    <message>
        <source>Figure 5</source>
        <translation>图 5</translation>
    </message>
    <message>
        <source>On %1 the least validation loss chose %2, with the other weights at 1.</source>
        <translation>在 %1 上，按最小验证损失选出了 %2，其他权重均为 1。</translation>
    </message>
    <message>
        <source>Figure 6</source>
        <translation>图 6</translation>
    </message>
    <message>
        <source>Tables 1 and 2</source>
        <translation>表 1 和表 2</translation>
    </message>
    <message>
        <source>Table 3</source>
        <translation>表 3</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>Majority, %</source>
        <translation>多数类（%）</translation>
    </message>
    <message>
        <source>Audit: leakage</source>
        <translation>审计：泄露</translation>
    </message>
    <message>
        <source>Audit: task AUC</source>
        <translation>审计：任务 AUC</translation>
    </message>
    <message>
        <source>Task accuracy, %</source>
        <translation>任务准确率（%）</translation>
    </message>
    <message>
        <source>Attack accuracy, %</source>
        <translation>攻击准确率（%）</translation>
    </message>
    <message>
        <source>Table 1: the task</source>
        <translation>表 1：任务</translation>
    </message>
    <message>
        <source>Table 2: the attack</source>
        <translation>表 2：攻击</translation>
    </message>
    <message>
        <source>Chance up to</source>
        <translation>随机水平上限</translation>
    </message>
    <message>
        <source>With the graph</source>
        <translation>结合图</translation>
    </message>
    <message>
        <source>Table 3: a GCN without and with the inferred sensitive values</source>
        <translation>表 3：不使用与使用推断敏感值的 GCN</translation>
    </message>
    <message>
        <source>Figure 4: DP-GCN&apos;s change from a baseline</source>
        <translation>图 4：DP-GCN 相对于基线的变化</translation>
    </message>
    <message>
        <source>DP-GCN (Hu et al. 2022), reproduced</source>
        <translation>DP-GCN（Hu 等，2022）复现</translation>
    </message>
    <message>
        <source>Each cell is the mean ± standard deviation of %1 runs, and each point of a figure of %2. Our audit covers the first %3 of a cell&apos;s runs, and gives AUCs. Leakage is the worst attacker&apos;s on the release alone: 0.5 is a coin toss.</source>
        <translation>每个单元格为 %1 次运行的均值 ± 标准差，图中每个点则基于 %2 次运行。我们的审计涵盖每个单元格的前 %3 次运行，结果以 AUC 表示。泄露为最强攻击者仅凭发布数据达到的 AUC：0.5 相当于抛硬币。</translation>
    </message>
    <message>
        <source>none of the paper&apos;s data is here. These files were looked for: %1.</source>
        <translation>这里没有该论文的任何数据。已查找以下文件：%1。</translation>
    </message>
    <message>
        <source>Left out, as their files are absent: %1.</source>
        <translation>因缺少文件而排除：%1。</translation>
    </message>
    <message>
        <source>%1, leakage %2</source>
        <translation>%1，泄露 %2</translation>
    </message>
    <message>
        <source>PHINE (de Oliveira et al. 2021), reproduced</source>
        <translation>PHINE（de Oliveira 等，2021）复现</translation>
    </message>
    <message>
        <source>Each cell is the mean ± standard deviation of %1 runs of the paper&apos;s measure: kNN with k = 3 under 10-fold cross-validation. Our audit gives AUCs. The text encoder is %2.</source>
        <translation>每个单元格为论文所用指标在 %1 次运行中的均值 ± 标准差：kNN（k = 3），10 折交叉验证。我们的审计结果以 AUC 表示。文本编码器为 %2。</translation>
    </message>
    <message>
        <source>The sample is not the authors&apos;, so compare the order of the methods and the size of the effects, not single cells. &quot;kept&quot; leaves the texts that give the task away in the network, as the paper seems to; &quot;removed&quot; takes them out.</source>
        <translation>样本与原作者的不同，因此请比较各方法的排序和效应大小，而不是单个单元格。&quot;kept&quot; 表示将会暴露任务答案的文本留在网络中（论文似乎如此）；&quot;removed&quot; 表示将其移除。</translation>
    </message>
    <message>
        <source>Table %1: task %2, sensitive %3</source>
        <translation>表 %1：任务 %2，敏感列 %3</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数类</translation>
    </message>
    <message>
        <source>Attacker&apos;s F1</source>
        <translation>攻击者 F1</translation>
    </message>
    <message>
        <source>Figure %1: t-SNE by %2, %3</source>
        <translation>图 %1：按 %2 着色的 t-SNE，%3</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Export the embedding</source>
        <translation>导出嵌入</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>人数太少</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 (majority %2)</source>
        <translation>%1（多数类 %2）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>The attacker has</source>
        <translation>攻击者掌握</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Leakage
With its 95% interval.</source>
        <translation>泄露
附 95% 区间。</translation>
    </message>
    <message>
        <source>Chance up to
The worst of these attackers could reach this on pure noise.</source>
        <translation>随机水平上限
这些攻击者中最强的一个在纯噪声上也可能达到此值。</translation>
    </message>
    <message>
        <source>Worst attacker</source>
        <translation>最强攻击者</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Found at 1% false positives
The share of a class that the attacker names while wrongly naming 1% of everyone else.</source>
        <translation>1% 假阳性时的检出率
攻击者在误指其余人员中 1% 的情况下，能指认出的某类别人员比例。</translation>
    </message>
    <message>
        <source>not exposed</source>
        <translation>未暴露</translation>
    </message>
    <message>
        <source>fully exposed</source>
        <translation>完全暴露</translation>
    </message>
    <message>
        <source>Save the plot as PNG, SVG or PDF…</source>
        <translation>将图表另存为 PNG、SVG 或 PDF…</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>发表值</translation>
    </message>
    <message>
        <source>A star marks a cell that is over %1 points from the published value.</source>
        <translation>星号表示该单元格与发表值相差超过 %1 个百分点。</translation>
    </message>
    <message>
        <source>Means, with bars of one standard deviation.</source>
        <translation>均值，误差线为一个标准差。</translation>
    </message>
    <message>
        <source>A mixed picture can still leak.</source>
        <translation>图上看似混杂，仍可能泄露。</translation>
    </message>
    <message>
        <source>%1 (mean)</source>
        <translation>%1（均值）</translation>
    </message>
    <message>
        <source>Measure as DP-GCN&apos;s paper does, with only a quick audit.</source>
        <translation>按 DP-GCN 论文的方法测量，仅做快速审计。</translation>
    </message>
    <message>
        <source>Leave out the people who have no vector in that embedding.</source>
        <translation>略去在该嵌入中没有向量的人。</translation>
    </message>
    <message>
        <source>The folder for the package.</source>
        <translation>数据包的文件夹。</translation>
    </message>
    <message>
        <source>Pass the findings that have too few people to be judged.</source>
        <translation>放行因人数过少而无法判定的结果。</translation>
    </message>
    <message>
        <source>An earlier package or project, whose releases are assessed together with this one.</source>
        <translation>早期的数据包或项目，其发布将与本次一并评估。</translation>
    </message>
    <message>
        <source>Who gets it.</source>
        <translation>接收方。</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>用途。</translation>
    </message>
    <message>
        <source>Who prepared it.</source>
        <translation>编制人。</translation>
    </message>
    <message>
        <source>The ids or pseudonyms of the people.</source>
        <translation>这些人的 ID 或假名。</translation>
    </message>
    <message>
        <source>Exactly what the recipient knows of each person. Without it, the worst is assumed.</source>
        <translation>接收方对每个人确切掌握的内容。未给出时按最坏情况假设。</translation>
    </message>
    <message>
        <source>The recipient has the graph.</source>
        <translation>接收方持有图。</translation>
    </message>
    <message>
        <source>An earlier release of the same people that the recipient has.</source>
        <translation>接收方持有的同一批人的早期发布数据。</translation>
    </message>
    <message>
        <source>The recipient gets the real ids.</source>
        <translation>接收方获得真实 ID。</translation>
    </message>
    <message>
        <source>The recipient gets the task&apos;s labels.</source>
        <translation>接收方获得任务标签。</translation>
    </message>
    <message>
        <source>The highest risk to accept, from 0 to 1. By default inference=0.2,reidentification=0.09.</source>
        <translation>可接受的最高风险，0 到 1。默认为 inference=0.2,reidentification=0.09。</translation>
    </message>
    <message>
        <source>Tell the method that these columns are known, in place of those of --known.</source>
        <translation>告知方法这些列为已知，以代替 --known 中的列。</translation>
    </message>
    <message>
        <source>--%1 needs the names of columns, or none.</source>
        <translation>--%1 需要列名或 none。</translation>
    </message>
    <message>
        <source>--limit needs the form THREAT=RISK, with a risk from 0 to 1, not %1.</source>
        <translation>--limit 的格式应为 威胁=风险，风险在 0 到 1 之间，而不是 %1。</translation>
    </message>
    <message>
        <source>--limit gives %1 two limits.</source>
        <translation>--limit 为 %1 给出了两个限值。</translation>
    </message>
    <message>
        <source>Put new people in a package&apos;s space, and write their package.</source>
        <translation>把新人员放入某数据包的空间，并写出其数据包。</translation>
    </message>
    <message>
        <source>Check that a package is as it was written.</source>
        <translation>检查数据包是否与写出时一致。</translation>
    </message>
    <message>
        <source>List what a project has sent.</source>
        <translation>列出项目已发送的内容。</translation>
    </message>
    <message>
        <source>Erase people from a project, and keep them out of later releases.</source>
        <translation>从项目中删除人员，并使其不再进入以后的发布。</translation>
    </message>
    <message>
        <source>Make a release and assess it.</source>
        <translation>生成发布数据并评估。</translation>
    </message>
    <message>
        <source>Assess an embedding made elsewhere.</source>
        <translation>评估在别处生成的嵌入。</translation>
    </message>
    <message>
        <source>Find the best release within your limits.</source>
        <translation>在限值之内寻找最佳发布。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写出输出：%1。</translation>
    </message>
    <message>
        <source>%1 of the %2 runs are over your limits. See the column &quot;decision&quot; in runs.csv.</source>
        <translation>%2 次运行中有 %1 次超出限值。请查看 runs.csv 的 &quot;decision&quot; 列。</translation>
    </message>
    <message>
        <source>the roles were changed after the last run was made. Make a new run, or name an old one with --run.</source>
        <translation>最后一次运行之后角色已更改。请重新运行，或用 --run 指定旧的运行。</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>The attacker knows</source>
        <translation>攻击者掌握</translation>
    </message>
    <message>
        <source>Features kept: %1.</source>
        <translation>特征保留率：%1。</translation>
    </message>
    <message>
        <source>Link prediction: AUC %1.</source>
        <translation>链接预测：AUC %1。</translation>
    </message>
    <message>
        <source>The best trade-offs among %1 runs, as means over seeds (%3, %2):</source>
        <translation>%1 次运行中的最佳权衡，按种子取平均（%3，%2）：</translation>
    </message>
    <message>
        <source>Within your limits</source>
        <translation>在限值之内</translation>
    </message>
    <message>
        <source>Over your limits</source>
        <translation>超出限值</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>有值</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>rarer combinations</source>
        <translation>较罕见的组合</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>logistic on ranks</source>
        <translation>基于秩的逻辑回归</translation>
    </message>
    <message>
        <source>the most telling value alone</source>
        <translation>仅用最能泄密的一个值</translation>
    </message>
    <message>
        <source>length of the vector</source>
        <translation>向量长度</translation>
    </message>
    <message>
        <source>blend with attackers who learnt from everyone</source>
        <translation>与从所有人学习的攻击者混合</translation>
    </message>
    <message>
        <source>others with the same vector</source>
        <translation>向量相同的其他人</translation>
    </message>
    <message>
        <source>columns to vector</source>
        <translation>由列到向量</translation>
    </message>
    <message>
        <source>columns to vector, whitened</source>
        <translation>由列到向量（白化）</translation>
    </message>
    <message>
        <source>columns to vector, non-linear</source>
        <translation>由列到向量（非线性）</translation>
    </message>
    <message>
        <source>vector to columns</source>
        <translation>由向量到列</translation>
    </message>
    <message>
        <source>vector to columns, whitened</source>
        <translation>由向量到列（白化）</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>dot product</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>岭回归</translation>
    </message>
    <message>
        <source>ridge on random features</source>
        <translation>随机特征岭回归</translation>
    </message>
    <message>
        <source>exact count</source>
        <translation>精确计数</translation>
    </message>
    <message>
        <source>The ids alone predict %1 with AUC %2, as the table seems to be sorted by it. Send pseudonyms instead.</source>
        <translation>仅凭 ID 即可预测 %1，AUC 为 %2，表格似乎按该列排序。请改发假名。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>all other columns</source>
        <translation>所有其他列</translation>
    </message>
    <message>
        <source>the most helpful columns, up to three</source>
        <translation>最有帮助的列（至多三列）</translation>
    </message>
    <message>
        <source>Anyone who has a person&apos;s row</source>
        <translation>任何持有某人数据行的人</translation>
    </message>
    <message>
        <source>Someone who knows all of a person&apos;s other columns</source>
        <translation>知道某人所有其他列的人</translation>
    </message>
    <message>
        <source>Someone who knows a person&apos;s %1</source>
        <translation>知道某人 %1 的人</translation>
    </message>
    <message>
        <source>%1, and has the graph,</source>
        <translation>%1（且持有图）</translation>
    </message>
    <message>
        <source>%1 (with the earlier release too)</source>
        <translation>%1（且持有早期发布）</translation>
    </message>
    <message>
        <source>Do not share it. Search for a release within your limits, or say what the recipient really knows.</source>
        <translation>请勿共享。请搜索限值之内的发布，或说明接收方实际掌握的内容。</translation>
    </message>
    <message>
        <source>Membership can be judged only by making the release again without some people, which cannot be done for this one.</source>
        <translation>只有去掉部分人员重新生成发布才能判定成员推断，而此发布无法这样做。</translation>
    </message>
    <message>
        <source>Take away the limit on membership, or make the release in Graphveil.</source>
        <translation>请取消成员推断的限值，或在 Graphveil 中生成发布。</translation>
    </message>
    <message>
        <source>There are too few people to show that these risks are within your limits: %1.</source>
        <translation>人数太少，无法证明这些风险在限值之内：%1。</translation>
    </message>
    <message>
        <source>Add people, merge small classes or protect more strongly, and assess it again.</source>
        <translation>请增加人数、合并小类别或加强保护，然后重新评估。</translation>
    </message>
    <message>
        <source>The task&apos;s labels alone are over the limit for %1, so no release that carries them can be within it.</source>
        <translation>仅任务标签就已超出 %1 的限值，因此带有标签的发布都无法达标。</translation>
    </message>
    <message>
        <source>The task&apos;s labels alone use up most of the limit for %1.</source>
        <translation>仅任务标签就用掉了 %1 限值的大部分。</translation>
    </message>
    <message>
        <source>Not judged for this recipient, but it would be over the limit: %1</source>
        <translation>对此接收方不作判定，但会超出限值：%1</translation>
    </message>
    <message>
        <source>With ids, everyone is identified by design.</source>
        <translation>带有 ID 时，每个人本就是可识别的。</translation>
    </message>
    <message>
        <source>With ids, everyone is identified by design, and the release gives away much of their %1.</source>
        <translation>带有 ID 时，每个人本就是可识别的，且发布数据在很大程度上暴露其 %1。</translation>
    </message>
    <message>
        <source>This release has not been assessed against a recipient who knows the people.</source>
        <translation>此发布尚未针对了解这些人的接收方进行评估。</translation>
    </message>
    <message>
        <source>Finish the assessment before you share it.</source>
        <translation>共享之前请先完成评估。</translation>
    </message>
    <message>
        <source>No attacker who knows what this recipient knows learnt more about %1 than you accept.</source>
        <translation>与此接收方所知相同的攻击者对 %1 的获知均未超过您可接受的程度。</translation>
    </message>
    <message>
        <source>No attacker learnt more about %1 than you accept, even one who knows these people well.</source>
        <translation>即使很了解这些人，也没有攻击者对 %1 的获知超过您可接受的程度。</translation>
    </message>
    <message>
        <source>Have the report reviewed, then share it with this recipient.</source>
        <translation>请先让人审核报告，再与此接收方共享。</translation>
    </message>
    <message>
        <source>If you know what the recipient knows, say so (--known).</source>
        <translation>如果您知道接收方掌握什么，请说明（--known）。</translation>
    </message>
    <message>
        <source>Sending no labels would lower the risk.</source>
        <translation>不发送标签可以降低风险。</translation>
    </message>
    <message>
        <source>No estimate is over its limit, so you may accept it as untested (--accept-untested).</source>
        <translation>没有估计值超出限值，因此您可以将其作为未经检验而接受（--accept-untested）。</translation>
    </message>
    <message>
        <source>the labels, without the vectors</source>
        <translation>标签（不含向量）</translation>
    </message>
    <message>
        <source>the graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>the earlier release</source>
        <translation>早期发布</translation>
    </message>
    <message>
        <source>only the release</source>
        <translation>仅发布数据</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>超限</translation>
    </message>
    <message>
        <source>for some people</source>
        <translation>（部分人）</translation>
    </message>
    <message>
        <source>Not judged; would be over</source>
        <translation>未判定；会超限</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>The class %1 is too small to judge.</source>
        <translation>类别 %1 太小，无法判定。</translation>
    </message>
    <message>
        <source>The figures are those of the class that fares worst: %1.</source>
        <translation>数值取自表现最差的类别：%1。</translation>
    </message>
    <message>
        <source>What the attacker knows already gives this away, so the risk is measured against a doubt of 0.05.</source>
        <translation>攻击者已知的内容本就暴露了这一点，因此风险按 0.05 的不确定性计算。</translation>
    </message>
    <message>
        <source>Of the attacker&apos;s %1 surest guesses %2 are right, against %3 without the release.</source>
        <translation>攻击者最有把握的 %1 次猜测中有 %2 正确，没有发布数据时为 %3。</translation>
    </message>
    <message>
        <source>This is a lower bound: rows were left out of the release, but the method had seen those people.</source>
        <translation>这是下界：部分行未放入发布数据，但方法见过这些人。</translation>
    </message>
    <message>
        <source>It finds %1 of the links at 1% false positives.</source>
        <translation>在 1% 误报率下可找出 %1 的链接。</translation>
    </message>
    <message>
        <source>People share rows, so an attacker who knows no one&apos;s row re-identifies at most %1 of them.</source>
        <translation>多人共用同一行，因此不知道任何人所在行的攻击者至多能重识别其中 %1。</translation>
    </message>
    <message>
        <source>An attacker who has only the release, and knows no one&apos;s %1 among those who share a row, cannot beat an AUC of %2.</source>
        <translation>只有发布数据且不知道同行者中任何人 %1 的攻击者，其 AUC 不会超过 %2。</translation>
    </message>
    <message>
        <source>They may know anything about these people but the sensitive columns.</source>
        <translation>除敏感列外，对方可能知道这些人的任何情况。</translation>
    </message>
    <message>
        <source>They know nothing about these people.</source>
        <translation>对方对这些人一无所知。</translation>
    </message>
    <message>
        <source>Of each person they know only %1.</source>
        <translation>对每个人，对方只知道 %1。</translation>
    </message>
    <message>
        <source>They have the graph.</source>
        <translation>对方持有图。</translation>
    </message>
    <message>
        <source>They do not have the graph.</source>
        <translation>对方没有图。</translation>
    </message>
    <message>
        <source>They get the real ids.</source>
        <translation>对方获得真实 ID。</translation>
    </message>
    <message>
        <source>They get pseudonyms, and no ids.</source>
        <translation>对方获得假名，不获得 ID。</translation>
    </message>
    <message>
        <source>They get the task&apos;s labels.</source>
        <translation>对方获得任务标签。</translation>
    </message>
    <message>
        <source>They get no labels.</source>
        <translation>对方不获得标签。</translation>
    </message>
    <message>
        <source>There is no threat %1. The threats are: %2.</source>
        <translation>没有名为 %1 的威胁。可用的威胁：%2。</translation>
    </message>
    <message>
        <source>Assessing: %1</source>
        <translation>正在评估：%1</translation>
    </message>
    <message>
        <source>%1 can tell their %2 almost surely.</source>
        <translation>%1几乎可以确定其 %2。</translation>
    </message>
    <message>
        <source>%1 can guess their %2 clearly better with this release than without it.</source>
        <translation>%1借助此发布数据猜测其 %2，会明显比没有时更准。</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>The attacker guesses a sensitive value. Its figure is the AUC: 0.5 is a coin toss, and 1 is certainty.</source>
        <translation>攻击者猜测敏感值。其指标是 AUC：0.5 等同抛硬币，1 为完全确定。</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>The attacker looks for a row that few share. Its figure is the exact share of people in groups under %1.</source>
        <translation>攻击者寻找只有少数人共用的行。其指标是所在组少于 %1 人者的精确比例。</translation>
    </message>
    <message>
        <source>%1 of the people have a row that fewer than %2 share.</source>
        <translation>%1 的人所在的行由不到 %2 人共用。</translation>
    </message>
    <message>
        <source>The attacker tells linked pairs from others. Its figure is the AUC.</source>
        <translation>攻击者区分有链接与无链接的人对。其指标是 AUC。</translation>
    </message>
    <message>
        <source>The release shows who is linked to whom.</source>
        <translation>发布数据显示了谁与谁相连。</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>成员推断</translation>
    </message>
    <message>
        <source>The attacker knows a person&apos;s columns, and tells whether they are in the release. Its figure is the AUC.</source>
        <translation>攻击者知道某人的各列，并判断其是否在发布数据中。其指标是 AUC。</translation>
    </message>
    <message>
        <source>%1 can tell whether that person is in the data.</source>
        <translation>%1能判断此人是否在数据中。</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>The attacker recovers a column that is not sensitive. Its figure is R² for a number, and the AUC for a category.</source>
        <translation>攻击者还原非敏感列。数值列的指标是 R²，类别列的指标是 AUC。</translation>
    </message>
    <message>
        <source>The column %1 can be recovered from the release.</source>
        <translation>可从发布数据还原列 %1。</translation>
    </message>
    <message>
        <source>%1 can find the rows of some people with great confidence.</source>
        <translation>%1能很有把握地找到一部分人的行。</translation>
    </message>
    <message>
        <source>%1 finds that person&apos;s row at the first try in %2 of cases.</source>
        <translation>%1有 %2 的概率一次就找到此人的行。</translation>
    </message>
    <message>
        <source>Re-identification</source>
        <translation>重识别</translation>
    </message>
    <message>
        <source>The attacker knows a person&apos;s columns and the rows of a tenth of the people, and picks that person&apos;s row. Its figure is the share right at the first try.</source>
        <translation>攻击者知道某人的各列以及十分之一人员的行，并挑出此人的行。其指标是一次命中的比例。</translation>
    </message>
    <message>
        <source>The column %1 holds another kind of value than in the earlier data.</source>
        <translation>列 %1 的值类型与早期数据不同。</translation>
    </message>
    <message>
        <source>Data sheet</source>
        <translation>数据说明</translation>
    </message>
    <message>
        <source>%1 people, each with a vector of length %2. Written by Graphveil %3 on %4.</source>
        <translation>%1 人，每人一个长度为 %2 的向量。由 Graphveil %3 于 %4 生成。</translation>
    </message>
    <message>
        <source>These are further people in the space of an earlier package. Models that were fitted on it apply to them unchanged.</source>
        <translation>这些是早期数据包同一空间中的新增人员。在该数据包上拟合的模型可直接用于他们。</translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation>接收方：%1</translation>
    </message>
    <message>
        <source>Purpose: %1</source>
        <translation>目的：%1</translation>
    </message>
    <message>
        <source>It is meant to serve the task %1.</source>
        <translation>它旨在用于任务 %1。</translation>
    </message>
    <message>
        <source>each person&apos;s id and vector, in a random order.</source>
        <translation>每个人的 ID 和向量，顺序随机。</translation>
    </message>
    <message>
        <source>each person&apos;s pseudonym and vector, in a random order.</source>
        <translation>每个人的假名和向量，顺序随机。</translation>
    </message>
    <message>
        <source>the assessment of its risks.</source>
        <translation>其风险评估。</translation>
    </message>
    <message>
        <source>checksums, for `graphveil-cli verify .` or `sha256sum -c SHA256SUMS`.</source>
        <translation>校验和，用于 `graphveil-cli verify .` 或 `sha256sum -c SHA256SUMS`。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Loading it</source>
        <translation>如何加载</translation>
    </message>
    <message>
        <source>Using it</source>
        <translation>如何使用</translation>
    </message>
    <message>
        <source>That holds for a recipient of this kind:</source>
        <translation>该结论适用于这样的接收方：</translation>
    </message>
    <message>
        <source>the column %1 was added.</source>
        <translation>列 %1 是后来添加的。</translation>
    </message>
    <message>
        <source>a vector holds something that is not a number.</source>
        <translation>某个向量含有非数字内容。</translation>
    </message>
    <message>
        <source>this folder holds a package that may have been sent. Choose another folder, and name this one with --project so that both releases are assessed together.</source>
        <translation>此文件夹中的数据包可能已经发出。请另选文件夹，并用 --project 指定此文件夹，以便一并评估两次发布。</translation>
    </message>
    <message>
        <source>Hand over only %1. Keep %2 to yourself.</source>
        <translation>只交付 %1。%2 请自行保管。</translation>
    </message>
    <message>
        <source>this is not a checksum and a file name.</source>
        <translation>这不是校验和加文件名。</translation>
    </message>
    <message>
        <source>this was added, and is no part of the package.</source>
        <translation>这是后来添加的，不属于数据包。</translation>
    </message>
    <message>
        <source>this file was changed: it does not match its checksum.</source>
        <translation>此文件已被更改：与其校验和不符。</translation>
    </message>
    <message>
        <source>the checksums differ from the owner&apos;s copy, so the package was changed.</source>
        <translation>校验和与所有者的副本不同，说明数据包已被更改。</translation>
    </message>
    <message>
        <source>The package is intact: %1 files, with the vectors of %2 people.</source>
        <translation>数据包完好：%1 个文件，含 %2 人的向量。</translation>
    </message>
    <message>
        <source>this file is not a key, and would be replaced by one. Choose another name for the release.</source>
        <translation>此文件不是密钥，却会被密钥替换。请为发布数据另取名称。</translation>
    </message>
    <message>
        <source>If these are pseudonyms, put the real ids back with the key first.</source>
        <translation>如果这些是假名，请先用密钥换回真实 ID。</translation>
    </message>
    <message>
        <source>there are %1 rows for %2 people. These ids are missing: %3. You can leave out the people who have no vector (--only-embedded).</source>
        <translation>%2 人只有 %1 行。缺少这些 ID：%3。可以略去没有向量的人（--only-embedded）。</translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the ids, but they name different people. Remove one of them.</source>
        <translation>列 %1 和 %2 都可能是 ID，但指向不同的人。请删除其中一列。</translation>
    </message>
    <message>
        <source>the results would replace this input. Choose another name for them.</source>
        <translation>结果会覆盖此输入。请另取名称。</translation>
    </message>
    <message>
        <source>the vector has %1 numbers, but the first has %2.</source>
        <translation>该向量有 %1 个数，而第一个有 %2 个。</translation>
    </message>
    <message>
        <source>Health records can only follow health records, and tables or graphs only tables or graphs.</source>
        <translation>病历只能接续病历，表格或图只能接续表格或图。</translation>
    </message>
    <message>
        <source>The earlier texts were encoded by %1, so these must be too.</source>
        <translation>早期文本由 %1 编码，这些文本也必须如此。</translation>
    </message>
    <message>
        <source>%1 people have no vector in %2, and were left out.</source>
        <translation>%1 人在 %2 中没有向量，已被略去。</translation>
    </message>
    <message>
        <source>This run read the sensitive values themselves, so it cannot place new people.</source>
        <translation>此运行直接读取了敏感值，因此无法安置新人员。</translation>
    </message>
    <message>
        <source>Forming cohorts</source>
        <translation>正在组成同组</translation>
    </message>
    <message>
        <source>There are only %1 people, fewer than one cohort of %2. Add people, or lower the size: with %1 or more in a cohort, everyone gets the same vector.</source>
        <translation>只有 %1 人，不足一个 %2 人的同组。请增加人数或减小规模：每组 %1 人或更多时，所有人得到同一个向量。</translation>
    </message>
    <message>
        <source>%1 people make only one cohort of %2, so everyone has the same vector. Two cohorts need %3 people.</source>
        <translation>%1 人只能组成一个 %2 人的同组，因此所有人的向量相同。两个同组需要 %3 人。</translation>
    </message>
    <message>
        <source>The task and the secret are closely tied: %1 of what predicts the one also gives away the other, and the release keeps %2 of it. A lower strength keeps more, at a higher risk; a sweep over strength shows what can be had.</source>
        <translation>任务与秘密紧密相关：预测任务的信息中有 %1 同时暴露秘密，发布数据保留了其中 %2。降低强度可保留更多，但风险更高；扫描强度可以看出能达到什么效果。</translation>
    </message>
    <message>
        <source>Only what the recipient does not already know was hidden. To anyone else this release may show more.</source>
        <translation>只隐藏了接收方尚不知道的内容。对其他人，此发布可能透露更多。</translation>
    </message>
    <message>
        <source>Cohorts (recommended)</source>
        <translation>同组（推荐）</translation>
    </message>
    <message>
        <source>Cohort size</source>
        <translation>同组规模</translation>
    </message>
    <message>
        <source>The fewest people who share a vector.</source>
        <translation>共用一个向量的最少人数。</translation>
    </message>
    <message>
        <source>Learning what gives the secret away</source>
        <translation>正在学习什么会暴露秘密</translation>
    </message>
    <message>
        <source>%1 has new categories, which the map does not know: %2.</source>
        <translation>%1 出现了映射不认识的新类别：%2。</translation>
    </message>
    <message>
        <source>The new people drift from the earlier ones in %1, so the recipient&apos;s models may fit them less well.</source>
        <translation>新人员在 %1 上与早期人员存在漂移，接收方的模型可能不太适用。</translation>
    </message>
    <message>
        <source>this is a release of other people: none of its ids is in the data. If it has pseudonyms, keep its key beside it.</source>
        <translation>这是其他人的发布数据：其 ID 都不在数据中。如果它使用假名，请把密钥放在旁边。</translation>
    </message>
    <message>
        <source>this seems to be a release of other people: %1 of its %2 rows match an id, and nothing else ties them to these people.</source>
        <translation>这似乎是其他人的发布数据：%2 行中有 %1 行匹配到 ID，此外没有任何证据把它们与这些人联系起来。</translation>
    </message>
    <message>
        <source>This release starts from an embedding made elsewhere, so Graphveil cannot place new people in its space.</source>
        <translation>此发布源自别处生成的嵌入，因此 Graphveil 无法把新人员放入其空间。</translation>
    </message>
    <message>
        <source>%1 fits no map, so it cannot place new people in the same space.</source>
        <translation>%1 不拟合映射，因此无法把新人员放入同一空间。</translation>
    </message>
    <message>
        <source>This run was stored without its map. Train it again.</source>
        <translation>此运行保存时没有映射。请重新训练。</translation>
    </message>
    <message>
        <source>%1 risk</source>
        <translation>%1风险</translation>
    </message>
    <message>
        <source>Share of the limit</source>
        <translation>限值占比</translation>
    </message>
    <message>
        <source>The judged risk that is nearest to its limit, as a share of that limit.</source>
        <translation>最接近限值的已判定风险占该限值的比例。</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>未评估</translation>
    </message>
    <message>
        <source>%1 is sensitive, so it cannot also be known to the recipient.</source>
        <translation>%1 是敏感列，因此不能同时为接收方所知。</translation>
    </message>
    <message>
        <source>There is no task, so there are no labels to send.</source>
        <translation>没有任务，因此没有可发送的标签。</translation>
    </message>
    <message>
        <source>Assessing %1</source>
        <translation>正在评估 %1</translation>
    </message>
    <message>
        <source>Of the releases tried (%1), the most useful within your limits is %2.</source>
        <translation>%1 个发布中，限值之内最有用的是 %2。</translation>
    </message>
    <message>
        <source>There are too few people to show that any of the releases tried (%1) is within your limits. %2 was taken, as no estimate is over a limit.</source>
        <translation>人数太少，无法证明 %1 个发布中有任何一个在限值之内。已选用 %2，因为没有估计值超限。</translation>
    </message>
    <message>
        <source>An embedding has changed since this sweep began. Start a new sweep.</source>
        <translation>此参数扫描开始后某个嵌入已更改。请开始新的扫描。</translation>
    </message>
    <message>
        <source>%1: %2 people, to %3, in %4</source>
        <translation>%1：%2 人，发给%3，位于 %4</translation>
    </message>
    <message>
        <source>an unnamed recipient</source>
        <translation>未具名的接收方</translation>
    </message>
    <message>
        <source>No one has the id %1.</source>
        <translation>没有 ID 为 %1 的人。</translation>
    </message>
    <message>
        <source>Everyone in this release has been withdrawn.</source>
        <translation>此发布中的所有人都已撤回。</translation>
    </message>
    <message>
        <source>%1 is withdrawn, and will be in no later release.</source>
        <translation>%1 已撤回，不会出现在以后的发布中。</translation>
    </message>
    <message>
        <source>They were already sent as %1 (%2). Ask the recipient to delete that row.</source>
        <translation>此人已作为 %1 发出（%2）。请要求接收方删除该行。</translation>
    </message>
    <message>
        <source>Nothing was fitted again, so the stored maps and the others&apos; vectors still rest on everyone&apos;s data.</source>
        <translation>没有重新拟合，因此已保存的映射和其他人的向量仍基于所有人的数据。</translation>
    </message>
    <message>
        <source>Withdrawn: %1.</source>
        <translation>已撤回：%1。</translation>
    </message>
    <message>
        <source>Nothing has been sent from this project.</source>
        <translation>此项目尚未发送任何内容。</translation>
    </message>
    <message>
        <source>%1 withdrawn people were left out.</source>
        <translation>已略去 %1 名撤回的人员。</translation>
    </message>
    <message>
        <source>these columns of the earlier data are missing: %1. The features place the new people, and the sensitive columns are needed to assess them.</source>
        <translation>缺少早期数据的这些列：%1。特征用于安置新人员，敏感列用于评估他们。</translation>
    </message>
    <message>
        <source>This release has no columns, only places in the graph, so it cannot place new people.</source>
        <translation>此发布没有列，只有图中的位置，因此无法安置新人员。</translation>
    </message>
    <message>
        <source>%1 people are not new. They keep their pseudonyms and their vectors, and are not sent again.</source>
        <translation>%1 人不是新人员。他们保留原有假名和向量，不会再次发送。</translation>
    </message>
    <message>
        <source>no one here is new: everyone was sent before, or has been withdrawn.</source>
        <translation>这里没有新人员：所有人都已发送过或已撤回。</translation>
    </message>
    <message>
        <source>%1 new people were placed in the space of run %2.</source>
        <translation>已把 %1 名新人员放入运行 %2 的空间。</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>谁来接收？</translation>
    </message>
    <message>
        <source>What is it for?</source>
        <translation>用途是什么？</translation>
    </message>
    <message>
        <source>Who prepared it?</source>
        <translation>由谁编制？</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The folder gets &quot;send&quot;, for the recipient, and &quot;private&quot;, for you. Nothing is written to send unless it is within your limits.</source>
        <translation>文件夹中会生成给接收方的 &quot;send&quot; 和给您的 &quot;private&quot;。不在限值之内时不会写出可发送的内容。</translation>
    </message>
    <message>
        <source>A cohort of %1 people</source>
        <translation>%1 人的同组</translation>
    </message>
    <message>
        <source>the value in row %1, column %2 (from 0) is NaN or infinite.</source>
        <translation>第 %1 行第 %2 列（从 0 起）的值是 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The release: .csv, .parquet, .npy, or .tsv for Embedding Projector.</source>
        <translation>发布文件：.csv、.parquet、.npy，或用于 Embedding Projector 的 .tsv。</translation>
    </message>
    <message>
        <source>Allow the encoder to be downloaded. Its name is sent, and any Hugging Face token of yours, but no data.</source>
        <translation>允许下载编码器。会发送其名称和您的 Hugging Face 令牌（如有），但不发送数据。</translation>
    </message>
    <message>
        <source>Add the columns of a table, of JSON lists or of a matrix, by id.</source>
        <translation>按 id 加入表格、JSON 列表或矩阵的列。</translation>
    </message>
    <message>
        <source>Read these columns as lists of items, such as Comedy|Drama.</source>
        <translation>将这些列读作项目列表，如 喜剧|剧情。</translation>
    </message>
    <message>
        <source>Take this value of this column, such as NA, as a category.</source>
        <translation>将此列的这个值（如 NA）当作一个类别。</translation>
    </message>
    <message>
        <source>Use only the events up to this date, to a joined column&apos;s dates, or to first-discharge.</source>
        <translation>只使用截至此日期、某个加入列的日期或 first-discharge 的事件。</translation>
    </message>
    <message>
        <source>The task is what follows within so many days of the index date.</source>
        <translation>任务是索引日期之后这么多天内发生的事。</translation>
    </message>
    <message>
        <source>The columns to hide or, in records, conditions such as &quot;abuse=*abuse*|*overdose*&quot;.</source>
        <translation>要隐藏的列；在健康记录中也可以是病症，如 &quot;abuse=*abuse*|*overdose*&quot;。</translation>
    </message>
    <message>
        <source>Rows with the same value here are one person&apos;s, and stay on one side of every split.</source>
        <translation>此列取值相同的行属于同一个人，在每次划分中都留在同一侧。</translation>
    </message>
    <message>
        <source>Keep identical rows on one side of every split.</source>
        <translation>让相同的行在每次划分中都留在同一侧。</translation>
    </message>
    <message>
        <source>The encoding of the text files, such as GBK or Windows-1252.</source>
        <translation>文本文件的编码，如 GBK 或 Windows-1252。</translation>
    </message>
    <message>
        <source>Whether the node table&apos;s first row names its columns.</source>
        <translation>节点表的第一行是否为列名。</translation>
    </message>
    <message>
        <source>Names for the node table&apos;s columns.</source>
        <translation>节点表各列的名称。</translation>
    </message>
    <message>
        <source>The number of the first row, where the ids are row numbers.</source>
        <translation>以行号作 id 时，第一行的编号。</translation>
    </message>
    <message>
        <source>How the edge file holds its edges: list, adjacency, matrix or index.</source>
        <translation>边文件存放边的形式：list、adjacency、matrix 或 index。</translation>
    </message>
    <message>
        <source>The edge file&apos;s two columns of ids, by name or by number from 1.</source>
        <translation>边文件中两个 id 列的名称或列号（从 1 开始）。</translation>
    </message>
    <message>
        <source>Use the edges&apos; weights.</source>
        <translation>使用边的权重。</translation>
    </message>
    <message>
        <source>Use the weights in this column of the edge file.</source>
        <translation>使用边文件此列中的权重。</translation>
    </message>
    <message>
        <source>The edges link people to things, such as films or clubs.</source>
        <translation>边把人连向事物，如电影或俱乐部。</translation>
    </message>
    <message>
        <source>--ends needs two different columns.</source>
        <translation>--ends 需要两个不同的列。</translation>
    </message>
    <message>
        <source>--index-date needs --records, and --window needs --index-date.</source>
        <translation>--index-date 需要 --records，--window 需要 --index-date。</translation>
    </message>
    <message>
        <source>The people are linked to %1 things.</source>
        <translation>这些人连向 %1 个事物。</translation>
    </message>
    <message>
        <source>The outcomes within the window, which can be the task:</source>
        <translation>窗口期内的结局，可作为任务：</translation>
    </message>
    <message>
        <source>logistic on every dimension</source>
        <translation>全维度逻辑回归</translation>
    </message>
    <message>
        <source>trees on every dimension</source>
        <translation>全维度提升树</translation>
    </message>
    <message>
        <source>there is no column %1, and no one has it within the window. Outcomes include %2.</source>
        <translation>没有列 %1，窗口期内也无人出现该情况。结局包括 %2。</translation>
    </message>
    <message>
        <source>a weight must be a number from 0 to %1. Choose another column (--weight), or do without weights.</source>
        <translation>权重必须是 0 到 %1 之间的数。请选择另一列（--weight），或不使用权重。</translation>
    </message>
    <message>
        <source>the edges name people by the column %1. Choose it as the id column (--id %2).</source>
        <translation>边用列 %1 指称各人。请将它选为 id 列（--id %2）。</translation>
    </message>
    <message>
        <source>every first end is a person, but many second ends are not, such as %1. If those are things, such as films or clubs, say so (--things).</source>
        <translation>每条边的第一端都是人，但许多第二端不是，如 %1。如果它们是电影或俱乐部之类的事物，请说明（--things）。</translation>
    </message>
    <message>
        <source>no edge joins two known nodes. The edges name %1, but the ids look like %2. Choose the columns of the ends (--ends), the file&apos;s shape (--edge-shape), or the id column (--id).</source>
        <translation>没有一条边连接两个已知节点。边中出现 %1，而 id 形如 %2。请选择端点所在的列（--ends）、文件形式（--edge-shape）或 id 列（--id）。</translation>
    </message>
    <message>
        <source>the edges seem to count rows from 1, but a table with no id column is counted from 0. If so, count from 1 (--first-row 1).</source>
        <translation>边似乎从 1 开始数行，而没有 id 列的表从 0 开始数。若是如此，请从 1 开始数（--first-row 1）。</translation>
    </message>
    <message>
        <source>%1: no edge names row 0, so the edges may count rows from 1. If so, count from 1 (--first-row 1).</source>
        <translation>%1：没有边提到第 0 行，因此边可能从 1 开始数行。若是如此，请从 1 开始数（--first-row 1）。</translation>
    </message>
    <message>
        <source>%1: edge weights are not used; every listed edge counts alike. To use them, say so (--weighted).</source>
        <translation>%1：未使用边的权重；列出的每条边同等计算。如需使用，请说明（--weighted）。</translation>
    </message>
    <message>
        <source>%1: each row was read as a person and all their neighbours. If it holds one edge, say so (--edge-shape list).</source>
        <translation>%1：每行被读作一个人及其所有邻居。如果每行只是一条边，请说明（--edge-shape list）。</translation>
    </message>
    <message>
        <source>%1: the ends were taken from the columns %2 and %3. If that is wrong, choose them (--ends).</source>
        <translation>%1：端点取自列 %2 和 %3。如有误，请自行选择（--ends）。</translation>
    </message>
    <message>
        <source>the column %1 seems to name things, not people. To link people to them, say so (--things). If they are people, choose the ends yourself (--ends).</source>
        <translation>列 %1 似乎指的是事物而不是人。要把人连向它们，请说明（--things）。如果它们是人，请自行选择端点（--ends）。</translation>
    </message>
    <message>
        <source>%1: no column of weights was found, so each row counts 1, and repeats add up. If there is one, choose it (--weight).</source>
        <translation>%1：未找到权重列，因此每行计 1，重复的行累加。如果有权重列，请选择它（--weight）。</translation>
    </message>
    <message>
        <source>this matrix has %1 columns, but there are %2 people. If its columns are things, say so (--things).</source>
        <translation>此矩阵有 %1 列，但有 %2 个人。如果各列是事物，请说明（--things）。</translation>
    </message>
    <message>
        <source>an edge index needs exactly two rows of the same length.</source>
        <translation>边索引必须恰好是等长的两行。</translation>
    </message>
    <message>
        <source>JSON features must be an object from ids to lists, objects or values.</source>
        <translation>JSON 特征必须是从 id 到列表、对象或值的对象。</translation>
    </message>
    <message>
        <source>as edges, this file must give each person one list. To add columns, join it (--join).</source>
        <translation>作为边，此文件必须给每个人一个列表。要增加列，请加入它（--join）。</translation>
    </message>
    <message>
        <source>nothing tells the things from the people. Give the things the attribute &quot;bipartite&quot; = 1, or open a table of people with an edge list.</source>
        <translation>无法区分事物和人。请给事物加上属性 &quot;bipartite&quot; = 1，或打开人员表和边列表。</translation>
    </message>
    <message>
        <source>%1: the nodes are of two kinds, and all were read as people. If those of the second are things, say so (--things).</source>
        <translation>%1：节点有两类，都被读作人。如果第二类是事物，请说明（--things）。</translation>
    </message>
    <message>
        <source>%1: the column %2 stands twice with the same values, and was read once.</source>
        <translation>%1：列 %2 出现两次且取值相同，只读取了一次。</translation>
    </message>
    <message>
        <source>%1: there already is a column %2, so this one is called %3.</source>
        <translation>%1：已有列 %2，因此这一列叫作 %3。</translation>
    </message>
    <message>
        <source>this is not sound Parquet: %1</source>
        <translation>这不是完好的 Parquet 文件：%1</translation>
    </message>
    <message>
        <source>This build of Graphveil has no Apache Arrow, which Parquet needs. Run scripts/install-arrow and build again, or use CSV.</source>
        <translation>此 Graphveil 构建不含 Parquet 所需的 Apache Arrow。请运行 scripts/install-arrow 后重新构建，或改用 CSV。</translation>
    </message>
    <message>
        <source>there seems to be no header, so this row was read as a person, and the columns are numbered. Give them names (--names), or say that it is the header (--header yes).</source>
        <translation>似乎没有表头，因此这一行被读作一个人，各列按序编号。请为各列命名（--names），或说明它就是表头（--header yes）。</translation>
    </message>
    <message>
        <source>%1 names were given (--names), but there are %2 columns.</source>
        <translation>给出了 %1 个名称（--names），但只有 %2 列。</translation>
    </message>
    <message>
        <source>hidden rows (%1) were read like the others. Delete them if they are not wanted.</source>
        <translation>隐藏的行（%1）和其他行一样被读取。如不需要，请删除它们。</translation>
    </message>
    <message>
        <source>every formula in the column %1 gives 0, so they may never have been calculated. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>列 %1 中的每个公式都得 0，可能从未计算过。请在电子表格程序中打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the first has %2. A cell that holds the separator must be quoted.</source>
        <translation>此行有 %1 个单元格，而第一行有 %2 个。含分隔符的单元格必须加引号。</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as %1. If its letters look wrong, name its encoding (--encoding).</source>
        <translation>文本不是 UTF-8，已按 %1 读取。如果文字显示有误，请指定编码（--encoding）。</translation>
    </message>
    <message>
        <source>the text is damaged, or is not %1. Name its encoding (--encoding).</source>
        <translation>文本已损坏，或不是 %1。请指定编码（--encoding）。</translation>
    </message>
    <message>
        <source>There is no encoding %1. Try one such as UTF-8, Windows-1252, GBK or Shift_JIS.</source>
        <translation>没有编码 %1。可试试 UTF-8、Windows-1252、GBK 或 Shift_JIS。</translation>
    </message>
    <message>
        <source>%1: links between two people or two things were dropped (%2).</source>
        <translation>%1：人与人或事物与事物之间的连接已丢弃（%2）。</translation>
    </message>
    <message>
        <source>The earlier records had no index date, so these cannot have one.</source>
        <translation>先前的记录没有索引日期，因此这些记录也不能有。</translation>
    </message>
    <message>
        <source>The edges name people by the column %1, so it was taken as the id.</source>
        <translation>边用列 %1 指称各人，因此将它作为 id。</translation>
    </message>
    <message>
        <source>this file has no id column, so it needs a row for each of the %1 people, but it has %2.</source>
        <translation>此文件没有 id 列，因此 %1 个人每人需要一行，但它有 %2 行。</translation>
    </message>
    <message>
        <source>%1 has no id column, so its rows were taken in the people&apos;s order.</source>
        <translation>%1 没有 id 列，因此其各行按人员顺序对应。</translation>
    </message>
    <message>
        <source>%1 names people by the column %2, and was joined on it.</source>
        <translation>%1 用列 %2 指称各人，已按该列加入。</translation>
    </message>
    <message>
        <source>no row is of a known person. Its column %1 holds %2, but the ids look like %3. Give the two id columns the same name, or choose another (--id).</source>
        <translation>没有一行属于已知的人。其列 %1 含 %2，而 id 形如 %3。请让两个 id 列同名，或另选一列（--id）。</translation>
    </message>
    <message>
        <source>%1: rows of unknown people were dropped (%2): %3.</source>
        <translation>%1：未知人员的行已丢弃（%2）：%3。</translation>
    </message>
    <message>
        <source>%1 has no row for %2 people, whose values are unknown.</source>
        <translation>%1 缺少 %2 个人的行，他们的值为未知。</translation>
    </message>
    <message>
        <source>Open one folder of health records at a time.</source>
        <translation>一次只能打开一个健康记录文件夹。</translation>
    </message>
    <message>
        <source>deleted patients</source>
        <translation>已删除的患者</translation>
    </message>
    <message>
        <source>patients who were merged into another, with their events</source>
        <translation>连同事件并入他人的患者</translation>
    </message>
    <message>
        <source>JSON that is no FHIR resource</source>
        <translation>不是 FHIR 资源的 JSON</translation>
    </message>
    <message>
        <source>%1 marked %2</source>
        <translation>标记为 %2 的 %1</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>已删除的 %1</translation>
    </message>
    <message>
        <source>%1 of no patient</source>
        <translation>不属于任何患者的 %1</translation>
    </message>
    <message>
        <source>events with no code or value</source>
        <translation>没有代码或值的事件</translation>
    </message>
    <message>
        <source>These records seem to be FHIR %1, not R4. Their patients, conditions, drugs and observations were read, but check the counts.</source>
        <translation>这些记录似乎是 FHIR %1 而非 R4。其中的患者、病症、药物和观察已读取，但请核对数量。</translation>
    </message>
    <message>
        <source>this table has no header, so its columns cannot be told apart. Synthea writes none when it appends to a file: copy in the header of a fresh export.</source>
        <translation>此表没有表头，无法分辨各列。Synthea 追加写入时不写表头：请从新的导出中复制表头。</translation>
    </message>
    <message>
        <source>%1 concepts are not in the concept table, so their numbers stand for their names.</source>
        <translation>有 %1 个概念不在概念表中，因此以其编号代替名称。</translation>
    </message>
    <message>
        <source>there is no table &quot;person&quot;. OMOP records need it to say who the patients are.</source>
        <translation>没有 &quot;person&quot; 表。OMOP 记录需要它来说明患者是谁。</translation>
    </message>
    <message>
        <source>events with no date</source>
        <translation>没有日期的事件</translation>
    </message>
    <message>
        <source>answers that identify someone</source>
        <translation>能识别个人的回答</translation>
    </message>
    <message>
        <source>no patient has an index date on which they were alive.</source>
        <translation>没有患者具有其在世时的索引日期。</translation>
    </message>
    <message>
        <source>%1 patients have no index date, or were not alive on it, and were left out.</source>
        <translation>%1 位患者没有索引日期或当时不在世，已被排除。</translation>
    </message>
    <message>
        <source>For %1 patients the records end before the window does, so some of their outcomes are not seen.</source>
        <translation>有 %1 位患者的记录在窗口期结束前就终止了，因此部分结局看不到。</translation>
    </message>
    <message>
        <source>These were passed over: %1.</source>
        <translation>以下内容已跳过：%1。</translation>
    </message>
    <message>
        <source>no event is dated on or before the index date.</source>
        <translation>没有事件的日期在索引日期当天或之前。</translation>
    </message>
    <message>
        <source>%1 could be day first or month first. Write the index date as 2015-12-31.</source>
        <translation>%1 可能是日在前，也可能是月在前。请把索引日期写成 2015-12-31 的形式。</translation>
    </message>
    <message>
        <source>the records hold no inpatient stay that ended, so there is no first discharge.</source>
        <translation>记录中没有已结束的住院，因此没有首次出院。</translation>
    </message>
    <message>
        <source>the index date %1 must be a date such as 2015-12-31, a joined column of dates, or %2.</source>
        <translation>索引日期 %1 必须是 2015-12-31 这样的日期、加入的日期列或 %2。</translation>
    </message>
    <message>
        <source>The joined columns have no dates, so they start as ignored. Use as features only those that were known on the index date (--feature).</source>
        <translation>加入的列没有日期，因此起初被忽略。只应把索引日期时已知的列用作特征（--feature）。</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this computer, or only in part. Allow its download (--download), or give its folder.</source>
        <translation>编码器 %1 不在本机，或不完整。请允许下载（--download），或给出其文件夹。</translation>
    </message>
    <message>
        <source>%1 holds no certificate</source>
        <translation>%1 不含证书</translation>
    </message>
    <message>
        <source>The server answered %1; trying again</source>
        <translation>服务器返回 %1；正在重试</translation>
    </message>
    <message>
        <source>the setting %1 cannot be run.</source>
        <translation>无法运行设置 %1。</translation>
    </message>
    <message>
        <source>there is no column %1, and no one has such a condition. The columns are %2; &quot;inspect&quot; lists the conditions.</source>
        <translation>没有列 %1，也没有人患此病症。现有的列是 %2；&quot;inspect&quot; 可列出病症。</translation>
    </message>
    <message>
        <source>the rows fall into only %1 groups, too few to split. Group them by a column that tells people apart (--group).</source>
        <translation>各行只分成 %1 组，太少，无法划分。请按能区分各人的列分组（--group）。</translation>
    </message>
    <message>
        <source>%1 has -1 beside 0 and 1, and it was read as a class. If it means unknown, say so (--unknown %2=-1).</source>
        <translation>%1 除 0 和 1 外还有 -1，它被读作一个类别。如果它表示未知，请说明（--unknown %2=-1）。</translation>
    </message>
    <message>
        <source>These texts are the secret, or name it, and were removed: %1.</source>
        <translation>这些文本就是秘密或提到了它，已被移除：%1。</translation>
    </message>
    <message>
        <source>These texts seem related to the secret, and were kept: %1. Consider ignoring them (--ignore-text).</source>
        <translation>这些文本似乎与秘密有关，但被保留了：%1。可考虑忽略它们（--ignore-text）。</translation>
    </message>
    <message>
        <source>In the sensitive column %1, %2 was read as unknown. If it is a class, keep it (--not-unknown %3=%4).</source>
        <translation>在敏感列 %1 中，%2 被读作未知。如果它是一个类别，请保留（--not-unknown %3=%4）。</translation>
    </message>
    <message>
        <source>there is no header, so %1 must be a column&apos;s number, from 1 to %2.</source>
        <translation>没有表头，因此 %1 必须是 1 到 %2 之间的列号。</translation>
    </message>
    <message>
        <source>The kNN attacker compared each person with at most %1 others.</source>
        <translation>kNN 攻击者将每个人与至多 %1 个其他人比较。</translation>
    </message>
    <message>
        <source>people whose value the method saw</source>
        <translation>名方法见过其取值的人</translation>
    </message>
    <message>
        <source>people whose value the method did not see</source>
        <translation>名方法未见其取值的人</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>其他全部</translation>
    </message>
    <message>
        <source>Run %1 was sent, so the project must keep it.</source>
        <translation>运行 %1 已发送，因此项目必须保留它。</translation>
    </message>
    <message>
        <source>Laying out the network</source>
        <translation>正在布局网络</translation>
    </message>
    <message>
        <source>DP-GCN, Tables 1 and 2: the methods</source>
        <translation>DP-GCN，表 1 和表 2：各方法</translation>
    </message>
    <message>
        <source>DP-GCN, Figure 5: %1</source>
        <translation>DP-GCN，图 5：%1</translation>
    </message>
    <message>
        <source>DP-GCN, Figure 6: the share seen</source>
        <translation>DP-GCN，图 6：可见比例</translation>
    </message>
    <message>
        <source>PHINE and its baselines</source>
        <translation>PHINE 及其基线</translation>
    </message>
    <message>
        <source>Share seen</source>
        <translation>可见比例</translation>
    </message>
    <message>
        <source>A model that plays the recipient, and tries to learn what should stay hidden.</source>
        <translation>扮演接收方、试图获知应被隐藏内容的模型。</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>How well a guess ranks people: 0.5 is a coin toss, and 1 is always right.</source>
        <translation>猜测对人员排序的好坏：0.5 相当于抛硬币，1 表示总是正确。</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>同组</translation>
    </message>
    <message>
        <source>A group of people who all get the same vector.</source>
        <translation>获得同一向量的一组人。</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>In a network, people who are joined by some path of links. In a release, one direction in which the features vary.</source>
        <translation>在网络中，指由连接路径连在一起的人；在发布数据中，指特征变化的一个方向。</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>A short list of numbers, a vector, for each person. It stands in for their data.</source>
        <translation>每个人对应的一小串数字（向量），用以代替其数据。</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>One pass of training over the data.</source>
        <translation>训练遍历数据一次。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>暴露度</translation>
    </message>
    <message>
        <source>How far an attacker&apos;s belief in one person&apos;s true value has moved toward certainty.</source>
        <translation>攻击者对某人真实取值的把握向确定靠近了多少。</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>A column that goes into the embedding.</source>
        <translation>进入嵌入的列。</translation>
    </message>
    <message>
        <source>Assortativity: 1 if linked people always have the same value, and 0 if as often as strangers. A secret that follows the links can be read from the network.</source>
        <translation>同配性：相连的人取值总是相同时为 1，与陌生人无异时为 0。随连接分布的秘密可以从网络中读出。</translation>
    </message>
    <message>
        <source>Guessing a person&apos;s sensitive value.</source>
        <translation>猜测某人的敏感取值。</translation>
    </message>
    <message>
        <source>Finding a vector that few people share.</source>
        <translation>找出很少有人共用的向量。</translation>
    </message>
    <message>
        <source>The worst attacker&apos;s AUC on the release alone.</source>
        <translation>仅凭发布数据时最强攻击者的 AUC。</translation>
    </message>
    <message>
        <source>The most risk that you accept.</source>
        <translation>您能接受的最大风险。</translation>
    </message>
    <message>
        <source>Telling whether a person is in the release at all.</source>
        <translation>判断某人是否在发布数据中。</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>The runs that no other run beats on both figures.</source>
        <translation>没有其他运行能在两项指标上同时胜过的那些运行。</translation>
    </message>
    <message>
        <source>Measured by a few quick attackers. It can miss a leak.</source>
        <translation>由少数快速攻击者测得，可能漏掉泄露。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理变量</translation>
    </message>
    <message>
        <source>A column that gives the sensitive one away.</source>
        <translation>会暴露敏感列的列。</translation>
    </message>
    <message>
        <source>Pseudonym</source>
        <translation>假名</translation>
    </message>
    <message>
        <source>A random name that stands in for a person&apos;s id.</source>
        <translation>代替某人 ID 的随机名称。</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Whoever gets the release. The risk depends on what they already know.</source>
        <translation>获得发布数据的一方。风险取决于其已知的信息。</translation>
    </message>
    <message>
        <source>Recovering an input column from the release.</source>
        <translation>从发布数据中还原某个输入列。</translation>
    </message>
    <message>
        <source>Picking out the vector of a person whom one knows.</source>
        <translation>找出某个已知的人的向量。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>发布数据</translation>
    </message>
    <message>
        <source>The embedding that is handed over.</source>
        <translation>交付出去的嵌入。</translation>
    </message>
    <message>
        <source>The share of an attacker&apos;s doubt that the release removes: 0 is none, and 1 is all.</source>
        <translation>发布数据消除的攻击者疑虑的比例：0 为没有，1 为全部。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>A number that fixes the random choices, so that a run can be repeated.</source>
        <translation>固定随机选择、使运行可重复的数字。</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>敏感</translation>
    </message>
    <message>
        <source>A column that is to be hidden.</source>
        <translation>需要隐藏的列。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Many runs, over a range of settings.</source>
        <translation>在一系列设置上进行的多次运行。</translation>
    </message>
    <message>
        <source>What the data is for: the column that the recipient wants to predict.</source>
        <translation>数据的用途：接收方想要预测的列。</translation>
    </message>
    <message>
        <source>Tried on
A method may treat people differently if it saw their sensitive value, so they are also tried apart.</source>
        <translation>测试对象
方法可能区别对待其见过敏感取值的人，因此也分别测试。</translation>
    </message>
    <message>
        <source>Settings of UMAP and t-SNE</source>
        <translation>UMAP 与 t-SNE 的设置</translation>
    </message>
    <message>
        <source>UMAP&apos;s neighbours</source>
        <translation>UMAP 的邻居数</translation>
    </message>
    <message>
        <source>UMAP&apos;s minimum distance</source>
        <translation>UMAP 的最小距离</translation>
    </message>
    <message>
        <source>t-SNE&apos;s perplexity</source>
        <translation>t-SNE 的困惑度</translation>
    </message>
    <message>
        <source>More neighbours or perplexity show wider structure. A smaller distance packs clusters more tightly.</source>
        <translation>邻居数或困惑度越大，显示的结构越宏观。距离越小，簇越紧凑。</translation>
    </message>
    <message>
        <source>Save a figure</source>
        <translation>保存图形</translation>
    </message>
    <message>
        <source>Width, mm</source>
        <translation>宽度（毫米）</translation>
    </message>
    <message>
        <source>Height, mm</source>
        <translation>高度（毫米）</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG</source>
        <translation>PNG 的每英寸点数</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Label across</source>
        <translation>横轴标签</translation>
    </message>
    <message>
        <source>Label upward</source>
        <translation>纵轴标签</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>the most helpful set of columns</source>
        <translation>最有用的一组列</translation>
    </message>
    <message>
        <source>Write a package: of the most useful release within your limits, or of a project&apos;s run.</source>
        <translation>写出数据包：内容为限值之内最有用的发布数据，或项目中的某次运行。</translation>
    </message>
    <message>
        <source>A folder of health records.</source>
        <translation>健康记录文件夹。</translation>
    </message>
    <message>
        <source>What the data is for: columns or, in records, conditions.</source>
        <translation>数据的用途：若干列，或健康记录中的病症。</translation>
    </message>
    <message>
        <source>Columns that the vectors must keep, at a cost to the rest.</source>
        <translation>向量必须保留的列，以牺牲其余列为代价。</translation>
    </message>
    <message>
        <source>Compare the sensitive columns too, so that the links carry them.</source>
        <translation>同时比较敏感列，连接因此会带有其信息。</translation>
    </message>
    <message>
        <source>Give either a project, or data and roles.</source>
        <translation>请给出项目，或给出数据和角色，二者择一。</translation>
    </message>
    <message>
        <source>The recipient gets pseudonyms, as by default.</source>
        <translation>接收方获得假名（默认）。</translation>
    </message>
    <message>
        <source>The recipient gets no labels, as by default.</source>
        <translation>接收方不获得标签（默认）。</translation>
    </message>
    <message>
        <source>An embedding made elsewhere.</source>
        <translation>在别处生成的嵌入。</translation>
    </message>
    <message>
        <source>The project&apos;s run; by default the starred one, or the best within your limits.</source>
        <translation>项目中的运行；默认为加星标的运行，或限值之内最好的运行。</translation>
    </message>
    <message>
        <source>Where the data comes from. The project keeps this and the next four.</source>
        <translation>数据的来源。项目会保存此项及随后四项。</translation>
    </message>
    <message>
        <source>When it was collected.</source>
        <translation>数据的采集时间。</translation>
    </message>
    <message>
        <source>The legal basis for sharing it.</source>
        <translation>共享数据的法律依据。</translation>
    </message>
    <message>
        <source>How long the recipient may keep it.</source>
        <translation>接收方可以保存多久。</translation>
    </message>
    <message>
        <source>Why these limits were chosen.</source>
        <translation>选择这些限值的理由。</translation>
    </message>
    <message>
        <source>These columns differ widely from the earlier ones, but not in their units.</source>
        <translation>这些列与早期数据差异很大，但单位相同。</translation>
    </message>
    <message>
        <source>Write your own copy: with real ids, whatever the decision, and not for a recipient.</source>
        <translation>写出您自己的副本：含真实 ID，不论结论如何，且不可交给接收方。</translation>
    </message>
    <message>
        <source>A private copy has real ids.</source>
        <translation>私有副本含真实 ID。</translation>
    </message>
    <message>
        <source>Attackers who know nothing else, on %1:</source>
        <translation>别无所知的攻击者，针对 %1：</translation>
    </message>
    <message>
        <source>Task %1: AUC %2.</source>
        <translation>任务 %1：AUC %2。</translation>
    </message>
    <message>
        <source>Fitted on the synthetic table, %1 for %2: AUC %3 on real people, against %4 if fitted on real rows.</source>
        <translation>在合成表上拟合的%1，预测 %2：对真实人员的 AUC 为 %3，在真实行上拟合则为 %4。</translation>
    </message>
    <message>
        <source>the shortest spelling of its value</source>
        <translation>其值最短的写法</translation>
    </message>
    <message>
        <source>another spelling of its value</source>
        <translation>其值的其他写法</translation>
    </message>
    <message>
        <source>written as %1</source>
        <translation>写作 %1</translation>
    </message>
    <message>
        <source>%1 seems to be in other units: its median is %2, against %3 in the earlier data. Convert it or, if the units are the same, say so (--same-units).</source>
        <translation>%1 似乎使用了其他单位：其中位数为 %2，而早期数据为 %3。请换算；若单位相同，请予以说明（--same-units）。</translation>
    </message>
    <message>
        <source>%1 seems to have been recoded: %2 of the new people have %3, which no earlier one has.</source>
        <translation>%1 似乎被重新编码：%2 名新人员的值为 %3，而早期人员中无人如此。</translation>
    </message>
    <message>
        <source>%1 seems to have been recoded: the new people who have %2 are like the earlier ones who do not.</source>
        <translation>%1 似乎被重新编码：值为 %2 的新人员与早期并非此值的人员相似。</translation>
    </message>
    <message>
        <source>%1 is empty for all the new people, so the map would misplace them.</source>
        <translation>所有新人员的 %1 均为空，映射会把他们放错位置。</translation>
    </message>
    <message>
        <source>The recipient gets the labels of %1, but none of the new people has one. Add them, or send none (--no-labels).</source>
        <translation>接收方会获得 %1 的标签，但新人员都没有标签。请补上，或不发送标签（--no-labels）。</translation>
    </message>
    <message>
        <source>%1 was joined by row, and nothing shows that its rows are these people&apos;s, so no release can pass. Give it and the node table a column of ids.</source>
        <translation>%1 是按行加入的，且没有证据表明其各行属于这些人，因此任何发布数据都无法通过。请为它和节点表各加一列 ID。</translation>
    </message>
    <message>
        <source>A sensitive class has under %1 people, so no limit can be shown.</source>
        <translation>某个敏感类别不足 %1 人，因此无法证明任何限值。</translation>
    </message>
    <message>
        <source>These %1 people can show an inference limit of about %2, if nothing leaks.</source>
        <translation>若没有泄露，这 %1 人可证明的推断限值约为 %2。</translation>
    </message>
    <message>
        <source>Your limit of %1 needs about %2 people like them.</source>
        <translation>您的限值 %1 大约需要 %2 名类似人员。</translation>
    </message>
    <message>
        <source>Your limit of %1 needs larger classes.</source>
        <translation>您的限值 %1 需要更大的类别。</translation>
    </message>
    <message>
        <source>In this batch alone: %1</source>
        <translation>仅就此批次而言：%1</translation>
    </message>
    <message>
        <source>With the synthetic table: %1</source>
        <translation>加上合成表后：%1</translation>
    </message>
    <message>
        <source>Nothing shows that the rows of the embedding, or of a joined file, belong to these people in this order.</source>
        <translation>没有证据表明嵌入或所加入文件的各行按此顺序属于这些人。</translation>
    </message>
    <message>
        <source>Give that file and the node table a column of ids, and assess again.</source>
        <translation>请为该文件和节点表各加一列 ID，然后重新评估。</translation>
    </message>
    <message>
        <source>Most of these people have no sensitive value to be checked against, and their features have drifted from those on which the risk was measured.</source>
        <translation>这些人大多没有可供核对的敏感值，且其特征已偏离测量风险时的人员。</translation>
    </message>
    <message>
        <source>Add their sensitive values, and send them again.</source>
        <translation>请补上他们的敏感值，再重新发送。</translation>
    </message>
    <message>
        <source>The figures are pooled over everyone who has been through this map, but for those marked as of this batch.</source>
        <translation>除标明属于此批次的以外，各数字汇总了经过此映射的所有人员。</translation>
    </message>
    <message>
        <source>This very release would pass with these limits: %1.</source>
        <translation>在以下限值下，这份发布数据即可通过：%1。</translation>
    </message>
    <message>
        <source>It cannot be accepted as untested: an estimate is over its limit, or more people would not settle the doubt.</source>
        <translation>不能将其作为未经检验而接受：有估计值超出限值，或增加人数也无法消除疑问。</translation>
    </message>
    <message>
        <source>%1 (this batch)</source>
        <translation>%1（此批次）</translation>
    </message>
    <message>
        <source>%1 (with the table)</source>
        <translation>%1（含合成表）</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，掌握%2</translation>
    </message>
    <message>
        <source>Not shown to be over</source>
        <translation>未证实超限</translation>
    </message>
    <message>
        <source>%1 can pick out %2 people and guess their %3: %4 of those guesses are right, against %5 without the release.</source>
        <translation>%1可以挑出 %2 人并猜测其 %3：这些猜测有 %4 正确，而没有发布数据时为 %5。</translation>
    </message>
    <message>
        <source>%1: the report on run %2, to %3, in %4</source>
        <translation>%1：运行 %2 的报告，发给 %3，位于 %4</translation>
    </message>
    <message>
        <source>a drawn row for each person, in the owner&apos;s columns and in the same order.</source>
        <translation>每人一行抽取的数据，采用所有者的列，顺序相同。</translation>
    </message>
    <message>
        <source>each person&apos;s true label for each task, or an empty cell if it is unknown, in the same order.</source>
        <translation>每人在各任务上的真实标签，未知则为空，顺序相同。</translation>
    </message>
    <message>
        <source>The table is good for describing these people as a whole, and for fitting and explaining a model that you then run on real rows of your own people.</source>
        <translation>此表适合从整体上描述这些人员，以及拟合和解释模型，再将模型用于您自己人员的真实数据。</translation>
    </message>
    <message>
        <source>It is no good for any one person, for rare levels or extreme values, which are never drawn, or for testing a hypothesis: its errors are larger than its size suggests.</source>
        <translation>它不适用于任何个人，不适用于从不抽取的罕见类别或极端值，也不适用于假设检验：其误差比其规模所显示的更大。</translation>
    </message>
    <message>
        <source>The labels shaped the draws. An outcome that was not sent is served only as far as the vectors hold it.</source>
        <translation>标签影响了抽取。对于未发送的结局，此表的作用仅限于向量所含的信息。</translation>
    </message>
    <message>
        <source>No labels shaped the draws, so an outcome is served only as far as the vectors hold it.</source>
        <translation>抽取未使用标签，因此对任何结局，此表的作用仅限于向量所含的信息。</translation>
    </message>
    <message>
        <source>How much of each column the vectors keep, the rest being filled in by chance: %1.</source>
        <translation>向量对各列的保留程度，其余部分随机填补：%1。</translation>
    </message>
    <message>
        <source>The values in synthetic.csv are drawn at random. They are no one&apos;s own.</source>
        <translation>synthetic.csv 中的值是随机抽取的，不是任何人的真实值。</translation>
    </message>
    <message>
        <source>Each row was drawn from a person&apos;s vector, and from their labels if those are sent, by a model of other people.</source>
        <translation>每一行都由基于其他人员的模型，根据一个人的向量及其标签（若发送）抽取而成。</translation>
    </message>
    <message>
        <source>The figures below are pooled over them and the earlier people.</source>
        <translation>以下数字汇总了他们与早期人员。</translation>
    </message>
    <message>
        <source>clinical texts</source>
        <translation>临床文本</translation>
    </message>
    <message>
        <source>These people drift from the earlier ones in %1, so check your models on them.</source>
        <translation>这些人员在 %1 上与早期人员存在漂移，请用他们检验您的模型。</translation>
    </message>
    <message>
        <source>May be kept: %1</source>
        <translation>保存期限：%1</translation>
    </message>
    <message>
        <source>People may share a vector on purpose. Do not drop them as duplicates, and keep them in one fold, as the recipes do.</source>
        <translation>多人可能有意共用一个向量。不要将其当作重复项删除，并像示例代码那样把他们放在同一折中。</translation>
    </message>
    <message>
        <source>The vectors are inputs for models, and their numbers have no meaning one by one. Do not try to identify anyone, or to join this with other data about them.</source>
        <translation>向量是模型的输入，其中的单个数字没有含义。请勿尝试识别任何人，或将其与有关他们的其他数据连接。</translation>
    </message>
    <message>
        <source>Its risks</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>this folder holds another project. Choose another folder.</source>
        <translation>此文件夹中有另一个项目。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>another program is writing a package here.</source>
        <translation>另一个程序正在此处写数据包。</translation>
    </message>
    <message>
        <source>the folder &quot;send&quot; could not be made here.</source>
        <translation>无法在此处创建文件夹 &quot;send&quot;。</translation>
    </message>
    <message>
        <source>Its fingerprint, which the signed page must show, is %1.</source>
        <translation>其指纹为 %1，签字页上必须与之一致。</translation>
    </message>
    <message>
        <source>Save it as CSV or .xlsx.</source>
        <translation>请将其另存为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>Unpack it first. Only gzip is read as it is.</source>
        <translation>请先解压。只有 gzip 可以直接读取。</translation>
    </message>
    <message>
        <source>Convert it with %1.</source>
        <translation>请用 %1 转换。</translation>
    </message>
    <message>
        <source>It is read as a table or an embedding if its name ends in %1.</source>
        <translation>文件名以 %1 结尾时，它可作为表格或嵌入读取。</translation>
    </message>
    <message>
        <source>A pickle can run code, so it is never opened. Save its content as Parquet or .npy.</source>
        <translation>pickle 可能执行代码，因此一律不会打开。请将其内容另存为 Parquet 或 .npy。</translation>
    </message>
    <message>
        <source>Unpack it first or, if it is a workbook, end its name in .xlsx.</source>
        <translation>请先解压；如果它是工作簿，请让文件名以 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>this file&apos;s format, %1, cannot be read here. %2</source>
        <translation>此处无法读取该文件的格式（%1）。%2</translation>
    </message>
    <message>
        <source>the file describes more than the limit of %1 Python values.</source>
        <translation>文件描述的 Python 值超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>its pickle is damaged, or holds more than tensors, lists and dictionaries.</source>
        <translation>其中的 pickle 已损坏，或含有张量、列表和字典以外的内容。</translation>
    </message>
    <message>
        <source>%1 holds %2 separate graphs, by num-node-list. Each of their nodes was read as a person.</source>
        <translation>根据 num-node-list，%1 含有 %2 个独立的图。其中每个节点都被读作一个人。</translation>
    </message>
    <message>
        <source>the nodes and edges do not fit the graphs&apos; sizes in num-node-list and num-edge-list.</source>
        <translation>节点和边与 num-node-list 及 num-edge-list 中各图的大小不符。</translation>
    </message>
    <message>
        <source>%1: nodes of every label were read as people: %2.</source>
        <translation>%1：所有标签的节点都被读作人：%2。</translation>
    </message>
    <message>
        <source>two rows have the same %1, event and instance, but differ in %2.</source>
        <translation>有两行的 %1、事件和实例都相同，但 %2 不同。</translation>
    </message>
    <message>
        <source>%1: this REDCap export has %2 rows for %3 people. They were joined by %4, and a field that changes has a column for each event or instance. To keep the rows, use row numbers as ids (--id &quot;&quot;) and group them (--group %5).</source>
        <translation>%1：这份 REDCap 导出有 %2 行，对应 %3 人。已按 %4 合并，会变化的字段在每个事件或实例下各占一列。如需保留各行，请用行号作为 ID（--id &quot;&quot;）并将其分组（--group %5）。</translation>
    </message>
    <message>
        <source>this is not ARFF: it needs @attribute lines and then @data.</source>
        <translation>这不是 ARFF：需要先有 @attribute 行，再有 @data。</translation>
    </message>
    <message>
        <source>an attribute of the type %1 cannot be a column.</source>
        <translation>类型为 %1 的属性不能作为列。</translation>
    </message>
    <message>
        <source>%1 is not among the declared values of %2.</source>
        <translation>%1 不在 %2 已声明的取值之中。</translation>
    </message>
    <message>
        <source>the row must have a value for each of the %1 attributes.</source>
        <translation>该行必须为 %1 个属性各提供一个值。</translation>
    </message>
    <message>
        <source>a sparse row must list attributes by their number, from 0 to %1, and end with a brace.</source>
        <translation>稀疏行必须按编号（0 到 %1）列出属性，并以花括号结束。</translation>
    </message>
    <message>
        <source>different spellings were read as one value: %1. If they are different classes, keep them apart (--category).</source>
        <translation>不同的写法被读作同一个值：%1。如果它们是不同的类别，请将其分开（--category）。</translation>
    </message>
    <message>
        <source>%1 and %2 were read as two classes. If they mean the same, write them alike.</source>
        <translation>%1 和 %2 被读作两个类别。如果含义相同，请统一写法。</translation>
    </message>
    <message>
        <source>%1 was read as Excel&apos;s number for the date %2. If it is a plain number, say so (--number).</source>
        <translation>%1 被读作 Excel 中表示日期 %2 的序列号。如果它是普通数值，请指明（--number）。</translation>
    </message>
    <message>
        <source>the file stores the numbers as text, and so they were read. If they are amounts, say so (--number).</source>
        <translation>文件将这些数字存为文本，因此按文本读取。如果它们是数量，请指明（--number）。</translation>
    </message>
    <message>
        <source>this is a folder with no Parquet files in it, but a table is needed.</source>
        <translation>这是一个不含 Parquet 文件的文件夹，但这里需要表格。</translation>
    </message>
    <message>
        <source>its columns are not those of %1, so the folder is not one table.</source>
        <translation>其列与 %1 的列不同，因此该文件夹不是同一张表。</translation>
    </message>
    <message>
        <source>%1: its columns are not those of %2. Where a part lacks one, it is unknown.</source>
        <translation>%1：其列与 %2 的列不同。某个分片缺少的列按未知处理。</translation>
    </message>
    <message>
        <source>unpack this file first. Only text is read from gzip.</source>
        <translation>请先解压此文件。只有文本可以从 gzip 中读取。</translation>
    </message>
    <message>
        <source>its text cannot be decoded. Name its encoding (--encoding).</source>
        <translation>无法解码其中的文本。请指明编码（--encoding）。</translation>
    </message>
    <message>
        <source>this is not a sound Stata, SPSS or SAS file: %1.</source>
        <translation>这不是完好的 Stata、SPSS 或 SAS 文件：%1。</translation>
    </message>
    <message>
        <source>this is SAS&apos;s CPORT format, not XPORT. Convert it with PROC CIMPORT.</source>
        <translation>这是 SAS 的 CPORT 格式，而非 XPORT。请用 PROC CIMPORT 转换。</translation>
    </message>
    <message>
        <source>the file holds %1 tables. Export each to a file of its own.</source>
        <translation>文件含有 %1 张表。请将每张表分别导出为单独的文件。</translation>
    </message>
    <message>
        <source>%1: only some values of %2 have a label, so its codes were kept: %3. Mark any that means no answer as unknown (--unknown).</source>
        <translation>%1：%2 只有部分取值带标签，因此保留了其代码：%3。表示未作答的取值请标记为未知（--unknown）。</translation>
    </message>
    <message>
        <source>the folder holds more than the limit of %1 files.</source>
        <translation>文件夹中的文件超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>%1: these files were not read (%2): %3.</source>
        <translation>%1：以下文件未被读取（%2）：%3。</translation>
    </message>
    <message>
        <source>this is a Delta Lake or Iceberg table, whose files also hold deleted rows. Export its current version as plain Parquet.</source>
        <translation>这是 Delta Lake 或 Iceberg 表，其文件还含有已删除的行。请将其当前版本导出为普通 Parquet。</translation>
    </message>
    <message>
        <source>this row describes the columns, as units or questions do, and was not read as a person.</source>
        <translation>此行是对各列的说明（如单位或问题），未被读作一个人。</translation>
    </message>
    <message>
        <source>this is a sparse matrix. Save its .toarray() as .npy.</source>
        <translation>这是稀疏矩阵。请将其 .toarray() 的结果保存为 .npy。</translation>
    </message>
    <message>
        <source>values of the type %1 cannot be read. Save them as 32-bit floats.</source>
        <translation>无法读取类型为 %1 的值。请将其保存为 32 位浮点数。</translation>
    </message>
    <message>
        <source>this is not a whole safetensors file: its header is damaged or cut short.</source>
        <translation>这不是完整的 safetensors 文件：其文件头已损坏或被截断。</translation>
    </message>
    <message>
        <source>any of the arrays %1 could be the embedding. Save the one that will be sent, with its ids, in a file of its own.</source>
        <translation>数组 %1 都可能是嵌入。请将要发送的那个连同其 ID 保存为单独的文件。</translation>
    </message>
    <message>
        <source>If these are the ids, save them as plain strings: ids.astype(str).</source>
        <translation>如果这些是 ID，请将其保存为普通字符串：ids.astype(str)。</translation>
    </message>
    <message>
        <source>%1 must have one id for each of the %2 vectors.</source>
        <translation>%1 必须为 %2 个向量各提供一个 ID。</translation>
    </message>
    <message>
        <source>%1: only %2 was audited. Do not send the file with %3 in it.</source>
        <translation>%1：只审计了 %2。请勿发送含有 %3 的文件。</translation>
    </message>
    <message>
        <source>%1 only numbers its rows. They fit the people far better as values of the column %2 than as rows of the table, so they were joined on it.</source>
        <translation>%1 只为各行编号。把这些编号当作列 %2 的值，比当作表的行号更符合各人的情况，因此已按该列加入。</translation>
    </message>
    <message>
        <source>this is a bare pickle, as PyTorch wrote before version 1.6. Load it and save it again, or save it as .npy.</source>
        <translation>这是 PyTorch 1.6 之前写出的纯 pickle。请加载后重新保存，或另存为 .npy。</translation>
    </message>
    <message>
        <source>this is not a file of torch.save(): it lacks data.pkl.</source>
        <translation>这不是 torch.save() 生成的文件：缺少 data.pkl。</translation>
    </message>
    <message>
        <source>it holds the Python object %1, and nothing in such a file is ever run. Save only tensors, lists and dictionaries.</source>
        <translation>其中含有 Python 对象 %1，而此类文件中的内容一律不会执行。请只保存张量、列表和字典。</translation>
    </message>
    <message>
        <source>%1: the %2 columns of its index were not audited. Send no more of them than the ids.</source>
        <translation>%1：其索引的 %2 列未经审计。其中请只发送 ID。</translation>
    </message>
    <message>
        <source>what lies in this folder is handed over. Choose another.</source>
        <translation>此文件夹中的内容会被交付。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>this is a project, and is never replaced. Choose another name.</source>
        <translation>这是项目，绝不会被替换。请选择其他名称。</translation>
    </message>
    <message>
        <source>this is a key, and is never replaced. Choose another name.</source>
        <translation>这是密钥，绝不会被替换。请选择其他名称。</translation>
    </message>
    <message>
        <source>this JSON is no table. Open a graph as one (--graph). Convert a list of records, or JSON Lines, with pandas.read_json() and to_csv().</source>
        <translation>此 JSON 不是表格。图请按图打开（--graph）。记录列表或 JSON Lines 请用 pandas.read_json() 和 to_csv() 转换。</translation>
    </message>
    <message>
        <source>Trying how much must be hidden</source>
        <translation>正在试探需要隐藏多少</translation>
    </message>
    <message>
        <source>The release keeps %1 of the needed columns and %2 of the others. With no column needed it would keep %3 and %4.</source>
        <translation>此发布保留了必需列的 %1 和其他列的 %2。若不指定必需列，则分别保留 %3 和 %4。</translation>
    </message>
    <message>
        <source>Keeps as much as your limit allows, and gives one vector to each small group of people.</source>
        <translation>在限值允许的范围内尽量多保留，并给每个小组一个向量。</translation>
    </message>
    <message>
        <source>At 0.5 the release is fitted to your inference limit. Higher hides more and keeps less. At 0 people are only grouped.</source>
        <translation>为 0.5 时，发布按推断限值拟合。数值越高，隐藏越多，保留越少。为 0 时只分组。</translation>
    </message>
    <message>
        <source>Learning what can be kept</source>
        <translation>正在学习哪些内容可以保留</translation>
    </message>
    <message>
        <source>Upgrading the project</source>
        <translation>正在升级项目</translation>
    </message>
    <message>
        <source>this project is read-only.</source>
        <translation>此项目为只读。</translation>
    </message>
    <message>
        <source>this package&apos;s project is no longer at %1. Move it back, or name the project itself.</source>
        <translation>此数据包的项目已不在 %1。请将其移回，或直接指定项目。</translation>
    </message>
    <message>
        <source>%1 codes are not in MIMIC&apos;s dictionaries, so they stand for their own names.</source>
        <translation>有 %1 个代码不在 MIMIC 的字典中，因此以代码本身作为名称。</translation>
    </message>
    <message>
        <source>%1 could be day first or month first. It was read month first; set the date order (--dates) if that is wrong.</source>
        <translation>%1 可能是日在前，也可能是月在前。已按月在前读取；如有误，请设置日期顺序（--dates）。</translation>
    </message>
    <message>
        <source>%1 is day first, but earlier dates were read month first. Set the date order (--dates).</source>
        <translation>%1 是日在前，但之前的日期已按月在前读取。请设置日期顺序（--dates）。</translation>
    </message>
    <message>
        <source>These measures come in units that do not convert into each other, so each unit has its own thirds: %1.</source>
        <translation>以下测量项的单位无法互相换算，因此每种单位各自分为三档：%1。</translation>
    </message>
    <message>
        <source>%1 patients have a death with no date, or too rough a one to tell if they lived through the index date and the window. They were left out: %2.</source>
        <translation>%1 位患者的死亡没有日期，或日期过于粗略，无法判断其是否活过索引日期和窗口期。已被排除：%2。</translation>
    </message>
    <message>
        <source>the file was not read.</source>
        <translation>该文件未被读取。</translation>
    </message>
    <message>
        <source>no patients were found. Health records need Synthea&apos;s or MIMIC&apos;s patients.csv, OMOP&apos;s table &quot;person&quot;, or FHIR files in JSON with Patient resources.</source>
        <translation>未找到患者。健康记录需要 Synthea 或 MIMIC 的 patients.csv、OMOP 的 &quot;person&quot; 表，或含 Patient 资源的 JSON 格式 FHIR 文件。</translation>
    </message>
    <message>
        <source>This version no longer has %1 as it made this run, so the run cannot be made again.</source>
        <translation>此版本中已没有生成该次运行时的 %1，因此无法重新生成该次运行。</translation>
    </message>
    <message>
        <source>The split is 50/30/20, and 30% of the training people disclose. The baselines infer the unknown values with their own architecture, which is also their attack, and then use them as a feature. A GCN attacks the release of dp-gcn.</source>
        <translation>划分为 50/30/20，训练人员中有 30% 披露敏感值。各基线用自身架构推断未知值（这也是它们的攻击），再将其用作特征。dp-gcn 的发布数据由一个 GCN 攻击。</translation>
    </message>
    <message>
        <source>the embedding</source>
        <translation>嵌入</translation>
    </message>
    <message>
        <source>the features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Before: %1, not audited</source>
        <translation>之前：%1，未审计</translation>
    </message>
    <message>
        <source>Before: %1, leakage %2</source>
        <translation>之前：%1，泄露 %2</translation>
    </message>
    <message>
        <source>After: %1, provisional leakage %2</source>
        <translation>处理后：%1，暂定泄露 %2</translation>
    </message>
    <message>
        <source>After: %1, leakage %2</source>
        <translation>处理后：%1，泄露 %2</translation>
    </message>
    <message>
        <source>Rows with the same %1 are taken as one person&apos;s, and stay on one side of every split.</source>
        <translation>%1 相同的行被视为同一人的，在每次划分中都位于同一侧。</translation>
    </message>
    <message>
        <source>%1 of %2 rows are identical to an earlier one. They are taken as one person&apos;s, and stay on one side of every split.</source>
        <translation>%2 行中有 %1 行与前面某行完全相同。它们被视为同一人的，在每次划分中都位于同一侧。</translation>
    </message>
    <message>
        <source>Drawing the synthetic table</source>
        <translation>正在抽取合成表</translation>
    </message>
    <message>
        <source>%1 new people are too few for a cohort of %2. They wait in the project, and go with the next batch. Nothing was written to send.</source>
        <translation>%1 名新人员不足以组成 %2 人的群组。他们将在项目中等待，随下一批次发送。未写出任何可发送的内容。</translation>
    </message>
    <message>
        <source>Run %1 was refused, and nothing was written to send.</source>
        <translation>运行 %1 被拒绝，未写出任何可发送的内容。</translation>
    </message>
    <message>
        <source>this project is read-only, so it could not record what is sent.</source>
        <translation>此项目为只读，无法记录发送的内容。</translation>
    </message>
    <message>
        <source>The project&apos;s copy %1 cannot be found, so what was sent from there is unknown.</source>
        <translation>找不到项目副本 %1，因此不知道从那里发送过什么。</translation>
    </message>
    <message>
        <source>Its report is in %1.</source>
        <translation>其报告位于 %1。</translation>
    </message>
    <message>
        <source>Your own copy of run %1 is in %2. It has real ids, and is not for a recipient.</source>
        <translation>您自己的运行 %1 副本位于 %2。它含真实 ID，不可交给接收方。</translation>
    </message>
    <message>
        <source>Something was sent or withdrawn after this report was written. Write it again.</source>
        <translation>此报告生成后有内容被发送或撤回。请重新生成。</translation>
    </message>
    <message>
        <source>%1 people are waiting for the next batch.</source>
        <translation>有 %1 人在等待下一批次。</translation>
    </message>
    <message>
        <source>These files could not be cleaned, and may still tell of them, as may a report beside them: %1.</source>
        <translation>以下文件无法清理，它们及旁边的报告可能仍含有其信息：%1。</translation>
    </message>
    <message>
        <source>It is my own copy, with real ids, and not for a recipient</source>
        <translation>这是我自己的副本，含真实 ID，不交给接收方</translation>
    </message>
    <message>
        <source>A file for a recipient is assessed as it would be sent, and is written only if it is within your limits. Keep the key to yourself.</source>
        <translation>给接收方的文件会按发送时的样子接受评估，只有在限值之内才会写出。密钥请自行保管。</translation>
    </message>
    <message>
        <source>Where is the data from?</source>
        <translation>数据来自哪里？</translation>
    </message>
    <message>
        <source>When was it collected?</source>
        <translation>何时采集？</translation>
    </message>
    <message>
        <source>On what legal basis?</source>
        <translation>法律依据是什么？</translation>
    </message>
    <message>
        <source>How long may they keep it?</source>
        <translation>对方可以保存多久？</translation>
    </message>
    <message>
        <source>Why these limits?</source>
        <translation>为何采用这些限值？</translation>
    </message>
    <message>
        <source>If empty, as the project was last told</source>
        <translation>留空则沿用项目上次的内容</translation>
    </message>
    <message>
        <source>Make the links differentially private at this ε. Lower is more private.</source>
        <translation>以此 ε 对连接施加差分隐私。越小越私密。</translation>
    </message>
    <message>
        <source>The δ of private links; by default a power of ten, at most 1 / (100 × people).</source>
        <translation>私密连接的 δ；默认为不超过 1 / (100 × 人数) 的 10 的幂。</translation>
    </message>
    <message>
        <source>--link-total needs a number above 0, or none, not %1.</source>
        <translation>--link-total 需要大于 0 的数或 none，而不是 %1。</translation>
    </message>
    <message>
        <source>The most ε that all sendings may spend on the links; by default that of the first.</source>
        <translation>所有发送在连接上合计可消耗的最大 ε；默认为第一次发送的 ε。</translation>
    </message>
    <message>
        <source>New people keep the δ of the earlier ones.</source>
        <translation>新增人员沿用先前人员的 δ。</translation>
    </message>
    <message>
        <source>their links</source>
        <translation>其连接</translation>
    </message>
    <message>
        <source>the secret itself</source>
        <translation>秘密本身</translation>
    </message>
    <message>
        <source>all else</source>
        <translation>其余一切</translation>
    </message>
    <message>
        <source>Explaining the leak</source>
        <translation>正在解释泄露</translation>
    </message>
    <message>
        <source>There are too few people to attack.</source>
        <translation>人数太少，无法攻击。</translation>
    </message>
    <message>
        <source>The best attacker (%1) tells %2 from the rest with AUC %3, against %4 without the release.</source>
        <translation>最强攻击者（%1）区分 %2 与其他人的 AUC 为 %3，没有发布数据时为 %4。</translation>
    </message>
    <message>
        <source>That could be chance.</source>
        <translation>这可能出于偶然。</translation>
    </message>
    <message>
        <source>%1 risk is at most %2; the limit is %3</source>
        <translation>%1风险至多为 %2；限值为 %3</translation>
    </message>
    <message>
        <source>%1 risk %2 is over the limit of %3</source>
        <translation>%1风险 %2 超过限值 %3</translation>
    </message>
    <message>
        <source>%1 people can be picked out: %2 of those guesses are right, against %3</source>
        <translation>可挑出 %1 人：其中 %2 猜对，对照为 %3</translation>
    </message>
    <message>
        <source>%1 risk may be as high as %2; the limit is %3</source>
        <translation>%1风险可能高达 %2；限值为 %3</translation>
    </message>
    <message>
        <source>%1 risk cannot be measured on so few people</source>
        <translation>人数太少，无法测量%1风险</translation>
    </message>
    <message>
        <source>%1 risk cannot be bounded for this release</source>
        <translation>无法为此发布界定%1风险</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 从 %2 到 %3</translation>
    </message>
    <message>
        <source>This release uses the links with no noise, and your total for them is ε = %1. Make its links private, or lift the total (--link-total none).</source>
        <translation>此发布数据使用了未加噪声的连接，而你为连接设定的总额是 ε = %1。请将其连接设为私密，或取消总额（--link-total none）。</translation>
    </message>
    <message>
        <source>An earlier release used the links with no noise, so no total can hold for them. To send this one even so, lift the total (--link-total none).</source>
        <translation>早期发布数据使用了未加噪声的连接，因此任何总额都无法成立。若仍要发送，请取消总额（--link-total none）。</translation>
    </message>
    <message>
        <source>With what was sent before, this would spend ε = %1 on the links, and your total is %2. Send a run whose noise was sent before, or raise the total (--link-total).</source>
        <translation>加上此前已发送的内容，这将在连接上消耗 ε = %1，而你的总额是 %2。请发送噪声已发送过的运行，或提高总额（--link-total）。</translation>
    </message>
    <message>
        <source>The links got no noise here, and the owner has lifted their total.</source>
        <translation>此处的连接未加噪声，且数据所有者已取消其总额。</translation>
    </message>
    <message>
        <source>Adding or removing any one link changes the chance of any conclusion from this release by at most a factor of %1, plus %2, whatever the attacker knows (edge differential privacy, ε = %3, δ = %2).</source>
        <translation>无论攻击者知道什么，增加或删除任意一条连接，至多使由此发布数据得出任何结论的概率变为 %1 倍再加 %2（边差分隐私，ε = %3，δ = %2）。</translation>
    </message>
    <message>
        <source>Another release of this project used the links with no noise, so this does not hold for someone who has both.</source>
        <translation>本项目的另一份发布数据使用了未加噪声的连接，因此对同时持有两者的人，这一保证不成立。</translation>
    </message>
    <message>
        <source>With all that this project has sent, ε is %1; the owner has set no total.</source>
        <translation>计入本项目已发送的全部内容，ε 为 %1；数据所有者未设定总额。</translation>
    </message>
    <message>
        <source>With all that this project has sent, ε is %1, of the owner&apos;s total of %2.</source>
        <translation>计入本项目已发送的全部内容，ε 为 %1，数据所有者设定的总额为 %2。</translation>
    </message>
    <message>
        <source>This does not cover the people&apos;s own columns, links that those columns predict, or the choice among releases, which was made with the true links.</source>
        <translation>这不涵盖各人自己的列、由这些列可预测的连接，也不涵盖在各发布数据之间所作的选择，该选择使用了真实连接。</translation>
    </message>
    <message>
        <source>%1, with links private at ε = %2</source>
        <translation>%1，连接私密，ε = %2</translation>
    </message>
    <message>
        <source>Pinned views</source>
        <translation>固定的视图</translation>
    </message>
    <message>
        <source>(%1; run %2)</source>
        <translation>（%1；运行 %2）</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The table of runs</source>
        <translation>运行表</translation>
    </message>
    <message>
        <source>%1 of %2 settings. Over seeds, a figure is the mean and a standard deviation, and the decision is the gravest.</source>
        <translation>%2 种设置中的 %1 种。跨种子时，指标为均值和一个标准差，结论取最严重者。</translation>
    </message>
    <message>
        <source>The mean and standard deviation of the runs of %1 at each %2.</source>
        <translation>%1 的各次运行在每个 %2 处的均值和标准差。</translation>
    </message>
    <message>
        <source>What each parameter does</source>
        <translation>各参数的作用</translation>
    </message>
    <message>
        <source>No group is more exposed than the rest, beyond chance.</source>
        <translation>没有哪个群体的暴露超出偶然地高于其他人。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Who is exposed, and why</source>
        <translation>谁被暴露，为什么</translation>
    </message>
    <message>
        <source>To an attacker who has only the release, and guesses %1:</source>
        <translation>对于仅持有发布数据并猜测 %1 的攻击者：</translation>
    </message>
    <message>
        <source>What carries the secret</source>
        <translation>什么携带了秘密</translation>
    </message>
    <message>
        <source>Share of what the attacker learns</source>
        <translation>占攻击者所获信息的比例</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Clearly more exposed</source>
        <translation>暴露明显增加</translation>
    </message>
    <message>
        <source>Clearly less exposed</source>
        <translation>暴露明显减少</translation>
    </message>
    <message>
        <source>The links cannot be made private in an embedding that was made elsewhere: it may have read them with no noise.</source>
        <translation>无法将在别处生成的嵌入中的连接设为私密：它可能读取过未加噪声的连接。</translation>
    </message>
    <message>
        <source>Links&apos; ε</source>
        <translation>连接的 ε</translation>
    </message>
    <message>
        <source>The proven bound on what the release tells of any one link. Lower is more private. Runs without private links have none.</source>
        <translation>发布数据对任意一条连接所泄露信息的已证明上界。越小越私密。未使用私密连接的运行没有此值。</translation>
    </message>
    <message>
        <source>community</source>
        <translation>社群</translation>
    </message>
    <message>
        <source>there are no links to keep private.</source>
        <translation>没有需要保密的连接。</translation>
    </message>
    <message>
        <source>Summing over the links, with noise</source>
        <translation>正在沿连接求和并加入噪声</translation>
    </message>
    <message>
        <source>The links&apos; ε</source>
        <translation>连接的 ε</translation>
    </message>
    <message>
        <source>The links&apos; δ</source>
        <translation>连接的 δ</translation>
    </message>
    <message>
        <source>The links of a similarity graph cannot be made private: they follow from the people&apos;s own columns, which get no noise.</source>
        <translation>相似度图的连接无法设为私密：它们由各人自己的列决定，而这些列不加噪声。</translation>
    </message>
    <message>
        <source>Links to clinical texts or to other things cannot be made private: they are the people&apos;s own features, which get no noise.</source>
        <translation>指向临床文本或其他事物的连接无法设为私密：它们是各人自己的特征，而特征不加噪声。</translation>
    </message>
    <message>
        <source>Weighted links cannot be made private: the proof needs every link to count as one. Read them without their weights.</source>
        <translation>带权重的连接无法设为私密：证明要求每条连接都计为一。请在读取时不使用权重。</translation>
    </message>
    <message>
        <source>New people&apos;s links are as private as those of run %1, which was not made at ε = %2.</source>
        <translation>新增人员的连接与运行 %1 的连接私密程度相同，而该运行并非以 ε = %2 生成。</translation>
    </message>
    <message>
        <source>Run %1 already has two methods, so cohorts cannot follow them. Start from a run of one method.</source>
        <translation>运行 %1 已有两种方法，其后不能再接同组。请从只有一种方法的运行开始。</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>导入选项</translation>
    </message>
    <message>
        <source>Study options</source>
        <translation>研究选项</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Values that mean unknown</source>
        <translation>表示未知的值</translation>
    </message>
    <message>
        <source>Values to keep as real</source>
        <translation>保留为真实值的值</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Ignore the related texts</source>
        <translation>忽略相关文本</translation>
    </message>
    <message>
        <source>Audit an embedding of some of the people</source>
        <translation>审计部分人员的嵌入</translation>
    </message>
    <message>
        <source>Pass findings that have too few people to be judged</source>
        <translation>放行因人数太少而无法判定的发现</translation>
    </message>
    <message>
        <source>Columns whose units are unchanged</source>
        <translation>单位未变的列</translation>
    </message>
    <message>
        <source>Send no labels</source>
        <translation>不发送标签</translation>
    </message>
    <message>
        <source>(see “%1”)</source>
        <translation>（见“%1”）</translation>
    </message>
    <message>
        <source>Alike across links</source>
        <translation>连接两端的相似度</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>A release that follows a slider. Its quick attackers can only be compared with each other.</source>
        <translation>跟随滑块变化的发布数据。其快速攻击者只能相互比较。</translation>
    </message>
    <message>
        <source>your limit</source>
        <translation>您的限值</translation>
    </message>
    <message>
        <source>Pin a view to the report</source>
        <translation>将视图固定到报告</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Choose one, or two with Ctrl.</source>
        <translation>选择一个，或按住 Ctrl 选两个。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Your input files are never changed. Remove them from these yourself: %1.</source>
        <translation>您的输入文件从不会被更改。请自行从以下文件中删除这些人：%1。</translation>
    </message>
    <message>
        <source>The files that were sent are unchanged, so that they still match the signed report.</source>
        <translation>已发送的文件未作更改，以便仍与已签署的报告一致。</translation>
    </message>
    <message>
        <source>The default was not shown to be within your limits, so %1 was taken.</source>
        <translation>未能证明默认设置在限值之内，因此改用 %1。</translation>
    </message>
    <message>
        <source>%1, above all of %2</source>
        <translation>%1，尤其是 %2</translation>
    </message>
    <message>
        <source>None of the releases tried (%1) is within your limits. The result is that of %2.</source>
        <translation>%1 个发布均不在限值之内。以下是 %2 的结果。</translation>
    </message>
    <message>
        <source>OpenSSL could not compute a hash.</source>
        <translation>OpenSSL 无法计算哈希值。</translation>
    </message>
    <message>
        <source>from all of a person&apos;s rows</source>
        <translation>依据一个人的所有行</translation>
    </message>
    <message>
        <source>blend over all of a person&apos;s rows</source>
        <translation>一个人所有行的融合</translation>
    </message>
    <message>
        <source>the id %1 has a different row on line %2. If a person has several rows, number the rows instead, and group them by person (--id &quot;&quot; --group %3).</source>
        <translation>标识 %1 在第 %2 行有不同的内容。如果一个人有多行，请改用行号，并按人分组（--id &quot;&quot; --group %3）。</translation>
    </message>
    <message>
        <source>%1 names one person, and a row of another. For the person, write %2.</source>
        <translation>%1 既指一个人，也指另一个人的某一行。若指该人，请写 %2。</translation>
    </message>
    <message>
        <source>Some have several rows, which makes %1 in all. You cannot tell whose a row is, so folds of these rows can flatter a model. Test it on your own people.</source>
        <translation>有些人有多行，共 %1 行。你无法分辨某一行属于谁，因此在这些行上做交叉验证可能高估模型。请在你自己的人群上测试。</translation>
    </message>
    <message>
        <source>That is every row with %1 (%2), and any that comes later.</source>
        <translation>这包括 %1 的所有行（%2），以及今后出现的行。</translation>
    </message>
    <message>
        <source>There is no id column, so people who were sent before are recognised only if several come again with the same values.</source>
        <translation>没有 id 列，因此只有当多人以相同的值再次出现时，才能认出以前发送过的人。</translation>
    </message>
    <message>
        <source>Several files have a row %1. Name the one that you mean: %2.</source>
        <translation>多个文件都有第 %1 行。请指明是哪一个：%2。</translation>
    </message>
    <message>
        <source>the project knows these people from %1, which had no id column. To tie them to what was sent or withdrawn, read this table with --id &quot;&quot; --ignore %2.</source>
        <translation>项目已从没有 id 列的 %1 中认识这些人。要把他们与已发送或已撤回的记录对应起来，请用 --id &quot;&quot; --ignore %2 读取此表。</translation>
    </message>
    <message>
        <source>%1 rows have the values of people in %2, and are taken for those people.</source>
        <translation>有 %1 行的值与 %2 中的人相同，被视为这些人。</translation>
    </message>
    <message>
        <source>%1: all the releases together have a risk of %2.</source>
        <translation>%1：所有发布合计的风险为 %2。</translation>
    </message>
    <message>
        <source>This release adds no more than you accept, but the total may be over the limit. %1</source>
        <translation>此次发布新增的风险未超出你的限度，但合计可能超限。%1</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>（合计）</translation>
    </message>
    <message>
        <source>All the releases together have a risk of %1.</source>
        <translation>所有发布合计的风险为 %1。</translation>
    </message>
    <message>
        <source>Many of these ids came before, but with other values. If %1 only counts the rows, pass --id &quot;&quot;.</source>
        <translation>这些 id 中有许多以前出现过，但值不同。如果 %1 只是行号，请使用 --id &quot;&quot;。</translation>
    </message>
    <message>
        <source>%1 ids are taken for earlier ones that differ only in zeros, such as %2 for %3.</source>
        <translation>有 %1 个 id 被视为以前仅零的写法不同的 id，例如把 %2 视为 %3。</translation>
    </message>
    <message>
        <source>An earlier release of these people hid %1, and this one does not. If its recipient could get this one too, name that as sensitive again.</source>
        <translation>这些人以前的一次发布隐藏了 %1，而此次没有。如果那次的接收方也可能拿到此次发布，请再次把它设为敏感列。</translation>
    </message>
    <message>
        <source>With no ids, those who were withdrawn from %1 cannot be told from the new people here. Make sure that they are not among them.</source>
        <translation>没有 id，无法把从 %1 撤回的人与这里的新人区分开。请确认他们不在其中。</translation>
    </message>
    <message>
        <source>%1: all the releases together expose some people.</source>
        <translation>%1：所有发布合在一起会暴露一些人。</translation>
    </message>
    <message>
        <source>Your limits hold for all the releases of these people together, and the earlier ones have used part of them. A run that was sent before can be shared again at no cost, and may keep more.</source>
        <translation>您的限值适用于这些人的所有发布之和，而此前的发布已用去一部分。已发送过的运行可以再次分享而不增加风险，并且可能保留更多。</translation>
    </message>
    <message>
        <source>A map of their own may fit these people: share them in this project (--project). The recipient&apos;s models on the synthetic table will carry over, but not those on the vectors.</source>
        <translation>为这些人单独拟合映射或许可行：请在本项目中分享他们（--project）。接收方基于合成表的模型仍可沿用，基于向量的模型则不能。</translation>
    </message>
    <message>
        <source>this key is of another table, in which %1 was someone else. Choose another name for the release.</source>
        <translation>此密钥属于另一张表，其中的 %1 是另一个人。请为发布另选一个名称。</translation>
    </message>
    <message>
        <source>Read all the values that are named for this column as one class.</source>
        <translation>将为此列指定的所有值读作同一个类别。</translation>
    </message>
    <message>
        <source>In %1, these classes are too small for it: %2. Merge them with each other or with a larger one (--merge).</source>
        <translation>在 %1 中，这些类别对此限值而言太小：%2。请将它们彼此合并，或并入更大的类别（--merge）。</translation>
    </message>
    <message>
        <source>the column %1 is not read as categories, so its values cannot be merged (--merge).</source>
        <translation>列 %1 不是按类别读取的，因此无法合并它的值（--merge）。</translation>
    </message>
    <message>
        <source>In the column %1, no one has the value %2 that was to be merged (--merge).</source>
        <translation>在列 %1 中，没有人具有要合并的值 %2（--merge）。</translation>
    </message>
    <message>
        <source>Values to merge</source>
        <translation>要合并的值</translation>
    </message>
    <message>
        <source>In the column %1, some values were merged into one class (--merge). A decision vouches for that class, and not for each of them.</source>
        <translation>在列 %1 中，一些值已合并为同一个类别（--merge）。判定只对该类别负责，而不对其中的每个值负责。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>How far below your inference limit the training aims, as a share of it. A new margin needs new training.</source>
        <translation>训练目标比推断限值低多少，以占限值的比例计。更改余量需要重新训练。</translation>
    </message>
</context>
<context>
    <name>gv::ThreatsView</name>
    <message>
        <source>Sensitive column</source>
        <translation>敏感列</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The release alone, in detail</source>
        <translation>仅发布数据的详情</translation>
    </message>
    <message>
        <source>Leakage is the AUC of the worst attacker: 0.5 is a coin toss, and 1 is certainty. Select a row to see all its attackers.</source>
        <translation>泄露即最强攻击者的 AUC：0.5 相当于抛硬币，1 表示完全确定。选择一行可查看其全部攻击者。</translation>
    </message>
    <message>
        <source>Choose an assessed run to see its findings.</source>
        <translation>请选择已评估的运行以查看其发现。</translation>
    </message>
</context>
<context>
    <name>gv::TradeoffPlot</name>
    <message>
        <source>No run has both of these figures.</source>
        <translation>没有同时具备这两项指标的运行。</translation>
    </message>
    <message>
        <source>unprotected</source>
        <translation>无保护</translation>
    </message>
    <message>
        <source>— Pareto front</source>
        <translation>— 帕累托前沿</translation>
    </message>
    <message>
        <source>✓ within limits</source>
        <translation>✓ 在限值之内</translation>
    </message>
    <message>
        <source>Trade-off plot</source>
        <translation>权衡图</translation>
    </message>
    <message>
        <source>Each assessed run adds a point here. The best lie at the top left.</source>
        <translation>每次已评估的运行在此添加一个点。最好的位于左上方。</translation>
    </message>
</context>
<context>
    <name>gv::TrainingPanel</name>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The chosen run&apos;s losses. For a run that was just trained, the slider steps through its pictures, and the dots show what quick attackers found.</source>
        <translation>所选运行的损失。对于刚训练的运行，滑块可逐帧查看其图像，圆点显示快速攻击者的结果。</translation>
    </message>
</context>
<context>
    <name>gv::WelcomePage</name>
    <message>
        <source>Open the example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open health records…</source>
        <translation>打开健康档案…</translation>
    </message>
    <message>
        <source>Graphveil makes embeddings of people that hide a sensitive column and keep what the data is for. Then it attacks them, to show what still leaks.</source>
        <translation>Graphveil 为人员生成嵌入，隐藏敏感列，同时保留数据的用途。随后对其发起攻击，揭示仍会泄露什么。</translation>
    </message>
    <message>
        <source>A synthetic clinic network, in which low income hides behind other columns.</source>
        <translation>一个合成的诊所网络，其中低收入信息隐含在其他列里。</translation>
    </message>
    <message>
        <source>A node table with its edge list, a graph file, or a project.</source>
        <translation>节点表及其边列表、图文件或项目。</translation>
    </message>
    <message>
        <source>You can also drop files or a folder on this window. Your data never leaves this computer.</source>
        <translation>也可以将文件或文件夹拖放到此窗口。您的数据绝不会离开本机。</translation>
    </message>
    <message>
        <source>Recover the unsaved runs of %1</source>
        <translation>恢复 %1 未保存的运行</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>重新打开 %1</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>A folder of Synthea, FHIR, OMOP or MIMIC files.</source>
        <translation>包含 Synthea、FHIR、OMOP 或 MIMIC 文件的文件夹。</translation>
    </message>
    <message>
        <source>Can you share this data?</source>
        <translation>这些数据可以共享吗？</translation>
    </message>
</context>
<context>
    <name>gv::WhyWhoView</name>
    <message>
        <source>The attack to explain</source>
        <translation>要解释的攻击</translation>
    </message>
    <message>
        <source>Rerun without</source>
        <translation>去掉后重跑</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为何泄露？</translation>
    </message>
    <message>
        <source>What the release keeps that carries the secret to this attacker. “The secret itself” is what it holds beyond any column or link.</source>
        <translation>发布数据所保留的、把秘密带给此攻击者的内容。“秘密本身”指任何列或连接之外的部分。</translation>
    </message>
    <message>
        <source>Who?</source>
        <translation>泄露了谁？</translation>
    </message>
    <message>
        <source>Groups by any column, condition, community or pair of them. One is listed only if it is more exposed than the rest beyond chance. Click it to select its people.</source>
        <translation>按任意列、病症、社群或其两两组合划分的群体。只有暴露超出偶然地高于其他人时才会列出。单击可选中其人员。</translation>
    </message>
    <message>
        <source>Map of exposure</source>
        <translation>暴露分布图</translation>
    </message>
    <message>
        <source>The most exposed people</source>
        <translation>暴露最多的人</translation>
    </message>
    <message>
        <source>How sure the attacker is of each person&apos;s true value, with the release and without.</source>
        <translation>有、无发布数据时，攻击者对每个人真实值的把握。</translation>
    </message>
    <message>
        <source>%1: risk %2</source>
        <translation>%1：风险 %2</translation>
    </message>
    <message>
        <source>The attacker who won is being run again.</source>
        <translation>正在重新运行获胜的攻击者。</translation>
    </message>
    <message>
        <source>Choose an assessed run to see why it leaks, and about whom.</source>
        <translation>请选择已评估的运行，查看它为何泄露、泄露了谁。</translation>
    </message>
    <message>
        <source>Nothing is shown to carry the secret.</source>
        <translation>未发现携带秘密的内容。</translation>
    </message>
    <message>
        <source>The graph alone gives AUC %1, so keep it private.</source>
        <translation>仅凭图即可达到 AUC %1，请勿公开。</translation>
    </message>
    <message>
        <source>The task&apos;s answer alone implies AUC %1.</source>
        <translation>仅凭任务答案即可达到 AUC %1。</translation>
    </message>
    <message>
        <source>Everyone: no group stands out</source>
        <translation>所有人：没有突出的群体</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群体</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Exposure
The share of the attacker&apos;s doubt about these people that the release removes.</source>
        <translation>暴露度
发布数据消除了攻击者对这些人多大比例的疑惑。</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>With the release</source>
        <translation>有发布数据</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>The most exposed groups</source>
        <translation>暴露最多的群体</translation>
    </message>
    <message>
        <source>Share of the leak</source>
        <translation>占泄露的比例</translation>
    </message>
</context>
<context>
    <name>gv::Workbench</name>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>The project is saved in %1. Each further run is saved as it finishes.</source>
        <translation>项目已保存到 %1。此后每次运行完成时都会自动保存。</translation>
    </message>
</context>
<context>
    <name>gv::WorkspacePage</name>
    <message>
        <source>The run to compare with</source>
        <translation>用于对比的运行</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>固定…</translation>
    </message>
    <message>
        <source>Pin a view to the report</source>
        <translation>将视图固定到报告</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>The selected people</source>
        <translation>所选人员</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Why and who</source>
        <translation>原因与人群</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Selected people and filter</source>
        <translation>所选人员与筛选</translation>
    </message>
    <message>
        <source>Beside: the embedding</source>
        <translation>对比：嵌入</translation>
    </message>
    <message>
        <source>Beside: the features</source>
        <translation>对比：特征</translation>
    </message>
    <message>
        <source>Beside: %1</source>
        <translation>对比：%1</translation>
    </message>
</context>
</TS>
