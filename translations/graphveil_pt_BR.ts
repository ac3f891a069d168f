<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>gv::AttackerPlot</name>
    <message>
        <source>Leakage (AUC, with its 95% interval)</source>
        <translation>Vazamento (AUC, com intervalo de 95%)</translation>
    </message>
</context>
<context>
    <name>gv::Board</name>
    <message>
        <source>What went in, and what can be recovered</source>
        <translation>O que entrou e o que pode ser recuperado</translation>
    </message>
    <message>
        <source>%1 columns or texts went in. They are not hidden: 0 means that the release says nothing of one, and 1 that it gives it away. The sensitive columns were used only to learn what to hide.</source>
        <translation>Entraram %1 colunas ou textos. Eles não são ocultados: 0 significa que a liberação nada diz de um deles, e 1 que o revela. As colunas sensíveis serviram só para aprender o que ocultar.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>%1 more can be recovered less well.</source>
        <translation>Outros %1 são recuperados com menos precisão.</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, com %2</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Ameaça</translation>
    </message>
    <message>
        <source>The attacker knows</source>
        <translation>O atacante conhece</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Achado</translation>
    </message>
    <message>
        <source>This release</source>
        <translation>Esta liberação</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>Sem proteção</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Todos os achados</translation>
    </message>
    <message>
        <source>Risk is (attack − control) / (1 − control), where the control is the same attacker without the release. Hollow marks are not judged for this recipient.</source>
        <translation>O risco é (ataque − controle) / (1 − controle), em que o controle é o mesmo atacante sem a liberação. Marcas vazadas não são julgadas para este destinatário.</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolamento</translation>
    </message>
    <message>
        <source>Linkage</source>
        <translation>Vinculação</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferência</translation>
    </message>
    <message>
        <source>What the release is good for</source>
        <translation>Para que a liberação serve</translation>
    </message>
    <message>
        <source>On test people, with 95% intervals</source>
        <translation>Em pessoas de teste, com intervalos de 95%</translation>
    </message>
    <message>
        <source>What was not tested</source>
        <translation>O que não foi testado</translation>
    </message>
    <message>
        <source>%1, with %2, could not be shown to be within its limit: %3.</source>
        <translation>Não foi possível mostrar que %1, com %2, está dentro do limite: %3.</translation>
    </message>
    <message>
        <source>The findings say what these attackers achieved. A better attacker, or one who knows more than was assumed, may learn more.</source>
        <translation>Os achados dizem o que estes atacantes conseguiram. Um atacante melhor, ou que saiba mais do que o suposto, pode descobrir mais.</translation>
    </message>
    <message>
        <source>Releases of the same people count only if they were declared, or were sent from this project.</source>
        <translation>Liberações das mesmas pessoas só contam se foram declaradas ou enviadas deste projeto.</translation>
    </message>
    <message>
        <source>Inference was tried on a random sample of %1 people.</source>
        <translation>A inferência foi tentada em uma amostra aleatória de %1 pessoas.</translation>
    </message>
    <message>
        <source>%1 kept: %2</source>
        <translation>%1 mantido: %2</translation>
    </message>
    <message>
        <source>Each column, before and after</source>
        <translation>Cada coluna, antes e depois</translation>
    </message>
    <message>
        <source>How much of each column the vectors keep, and the share of people in each of its levels or ranges: grey in the data, and blue in the synthetic table.</source>
        <translation>Quanto de cada coluna os vetores mantêm, e a parcela de pessoas em cada um de seus níveis ou faixas: cinza nos dados, e azul na tabela sintética.</translation>
    </message>
    <message>
        <source>Risk; the upright bar is the limit</source>
        <translation>Risco; a barra vertical é o limite</translation>
    </message>
    <message>
        <source>Task AUC for %1</source>
        <translation>AUC da tarefa %1</translation>
    </message>
    <message>
        <source>AUC for %1 on real people, of %2 fitted on the synthetic table</source>
        <translation>AUC para %1 em pessoas reais, de %2 com ajuste na tabela sintética</translation>
    </message>
    <message>
        <source>These figures, the pictures and the appendix are pooled over this release and the project&apos;s other people.</source>
        <translation>Estes números, as figuras e o apêndice reúnem esta liberação e as outras pessoas do projeto.</translation>
    </message>
    <message>
        <source>The assessment is not differential privacy. It is evidence for a judgement, and does not say that the data is anonymous or lawful to share.</source>
        <translation>A avaliação não é privacidade diferencial. É evidência para um julgamento e não afirma que os dados sejam anônimos ou que seja lícito compartilhá-los.</translation>
    </message>
    <message>
        <source>This release was picked in a search, and its bounds allow for that. Its benefit may be slightly overstated.</source>
        <translation>Esta liberação foi escolhida em uma busca, e seus limites levam isso em conta. Seu benefício pode estar um pouco superestimado.</translation>
    </message>
</context>
<context>
    <name>gv::BoardPage</name>
    <message>
        <source>No other column can be largely recovered from a person&apos;s row.</source>
        <translation>Nenhuma outra coluna pode ser em grande parte recuperada da linha de uma pessoa.</translation>
    </message>
    <message>
        <source>These other columns are not hidden, and can be largely recovered: %1.</source>
        <translation>Estas outras colunas não são ocultadas, e podem ser em grande parte recuperadas: %1.</translation>
    </message>
    <message>
        <source>Each of %1 people has a row of %2 numbers, made from what is known of them so as to hide %3.</source>
        <translation>Cada uma das %1 pessoas tem uma linha de %2 números, feita a partir do que se sabe dela de modo a ocultar %3.</translation>
    </message>
    <message>
        <source>At least %1 people share the very same numbers.</source>
        <translation>Pelo menos %1 pessoas compartilham exatamente os mesmos números.</translation>
    </message>
    <message>
        <source>%1 people share theirs with no one.</source>
        <translation>%1 pessoas não compartilham os seus com ninguém.</translation>
    </message>
    <message>
        <source>Each also has a row in a synthetic table. Its values are drawn at random from those numbers, and are no one&apos;s own.</source>
        <translation>Cada uma tem também uma linha em uma tabela sintética. Seus valores são sorteados a partir desses números, e não são de ninguém.</translation>
    </message>
    <message>
        <source>each person&apos;s real id</source>
        <translation>o id real de cada pessoa</translation>
    </message>
    <message>
        <source>each person&apos;s true %1</source>
        <translation>o valor real de %1 de cada pessoa</translation>
    </message>
    <message>
        <source>Nothing is sent in the clear, and each person has a pseudonym.</source>
        <translation>Nada é enviado às claras, e cada pessoa tem um pseudônimo.</translation>
    </message>
    <message>
        <source>Sent in the clear: %1.</source>
        <translation>Enviado às claras: %1.</translation>
    </message>
    <message>
        <source>The labels make %1 more people unique.</source>
        <translation>Os rótulos tornam únicas mais %1 pessoas.</translation>
    </message>
    <message>
        <source>%1: the limit was raised from %2 to %3.</source>
        <translation>%1: o limite foi elevado de %2 para %3.</translation>
    </message>
    <message>
        <source>The owner sends this as untested: there are too few people to show that every risk is within its limit.</source>
        <translation>O proprietário a envia como não testada: há poucas pessoas para mostrar que cada risco está dentro do seu limite.</translation>
    </message>
    <message>
        <source>Releases were sent as untested on %1.</source>
        <translation>Houve liberações enviadas como não testadas em %1.</translation>
    </message>
    <message>
        <source>The release keeps %1 of the variation in the other columns.</source>
        <translation>A liberação mantém %1 da variação das outras colunas.</translation>
    </message>
    <message>
        <source>It predicts %1 with an AUC of %2, against %3 unprotected (0.5 is a coin toss, and 1 is perfect).</source>
        <translation>Ela prevê %1 com AUC de %2, contra %3 sem proteção (0,5 é cara ou coroa, e 1 é perfeito).</translation>
    </message>
    <message>
        <source>The task itself tells of %1, so the limit costs it %2 of AUC.</source>
        <translation>A própria tarefa informa sobre %1, por isso o limite lhe custa %2 de AUC.</translation>
    </message>
    <message>
        <source>This is the owner&apos;s report. It shows people as points and names the seed: do not hand it over with the release.</source>
        <translation>Este é o relatório do proprietário. Ele mostra as pessoas como pontos e informa a semente: não o entregue com a liberação.</translation>
    </message>
    <message>
        <source>This report is meant to go with the release. It shows no single person, and nothing from which the split or the noise could be worked out.</source>
        <translation>Este relatório se destina a acompanhar a liberação. Ele não mostra nenhuma pessoa individualmente, nem nada que permita deduzir a divisão ou o ruído.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Finalidade</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>Coleta</translation>
    </message>
    <message>
        <source>Legal basis</source>
        <translation>Base legal</translation>
    </message>
    <message>
        <source>May be kept</source>
        <translation>Prazo de guarda</translation>
    </message>
    <message>
        <source>Why these limits</source>
        <translation>Motivo dos limites</translation>
    </message>
    <message>
        <source>What each person&apos;s row holds</source>
        <translation>O que a linha de cada pessoa contém</translation>
    </message>
    <message>
        <source>Risks against their limits</source>
        <translation>Riscos e seus limites</translation>
    </message>
    <message>
        <source>This is assumed of the recipient:</source>
        <translation>Supõe-se o seguinte do destinatário:</translation>
    </message>
    <message>
        <source>They have an earlier release of these people.</source>
        <translation>Ele tem uma liberação anterior destas pessoas.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Ameaça</translation>
    </message>
    <message>
        <source>The attacker knows</source>
        <translation>O atacante conhece</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Achado</translation>
    </message>
    <message>
        <source>A risk is the share of an attacker&apos;s remaining doubt that the release removes, here with its 95% bounds.</source>
        <translation>Um risco é a parcela da dúvida restante do atacante que a liberação elimina, aqui com seus limites de 95%.</translation>
    </message>
    <message>
        <source>Benefit</source>
        <translation>Benefício</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>Aprovação</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Assinatura</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Revisor</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Aprovador</translation>
    </message>
    <message>
        <source>This page belongs to the vectors that have this checksum. The appendix has the command that shows it.</source>
        <translation>Esta página pertence aos vetores que têm esta soma de verificação. O apêndice traz o comando que a mostra.</translation>
    </message>
    <message>
        <source>To check that this page belongs to the files, run &quot;graphveil-cli verify .&quot; or &quot;cat *.csv | sha256sum&quot; in their folder. Either must print:</source>
        <translation>Para conferir que esta página pertence aos arquivos, execute &quot;graphveil-cli verify .&quot; ou &quot;cat *.csv | sha256sum&quot; na pasta deles. Ambos devem imprimir:</translation>
    </message>
    <message>
        <source>Who is linked to whom</source>
        <translation>Quem está ligado a quem</translation>
    </message>
    <message>
        <source>Findings that rest on the true links, or on earlier releases, are in the owner&apos;s report only.</source>
        <translation>Os achados que dependem das ligações verdadeiras, ou de liberações anteriores, estão apenas no relatório do proprietário.</translation>
    </message>
    <message>
        <source>Some have several such rows, which makes %1 in all. Those are not marked as one person&apos;s, but the attackers were told.</source>
        <translation>Algumas têm várias dessas linhas, num total de %1. Elas não são marcadas como de uma mesma pessoa, mas os atacantes foram informados.</translation>
    </message>
</context>
<context>
    <name>gv::ChosenPanel</name>
    <message>
        <source>Select a person to see why they are exposed, or a group to see what it shares.</source>
        <translation>Selecione uma pessoa para ver por que está exposta, ou um grupo para ver o que tem em comum.</translation>
    </message>
    <message>
        <source>What these %1 people share</source>
        <translation>O que estas %1 pessoas têm em comum</translation>
    </message>
    <message>
        <source>These</source>
        <translation>Estas</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Outras</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Traço</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What sets the selected people apart</source>
        <translation>O que distingue as pessoas selecionadas</translation>
    </message>
    <message>
        <source>The explanation follows the assessment.</source>
        <translation>A explicação vem depois da avaliação.</translation>
    </message>
    <message>
        <source>This person was not among those attacked.</source>
        <translation>Esta pessoa não estava entre as atacadas.</translation>
    </message>
    <message>
        <source>%1: the best attacker (%2) is %3 sure of their true %4, against %5 without the release.</source>
        <translation>%1: o melhor atacante (%2) tem %3 de certeza do seu verdadeiro %4, contra %5 sem a liberação.</translation>
    </message>
    <message>
        <source>Odds
How many times it multiplies the attacker&apos;s odds of being right.</source>
        <translation>Chances
Quantas vezes multiplica as chances de o atacante acertar.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>gv::ColourChooser</name>
    <message>
        <source>Colour by</source>
        <translation>Colorir por</translation>
    </message>
    <message>
        <source>%1 (sensitive)</source>
        <translation>%1 (sensível)</translation>
    </message>
    <message>
        <source>%1 (task)</source>
        <translation>%1 (tarefa)</translation>
    </message>
    <message>
        <source>Exposure of %1</source>
        <translation>Exposição de %1</translation>
    </message>
    <message>
        <source>Secret shown to the method</source>
        <translation>Segredo mostrado ao método</translation>
    </message>
</context>
<context>
    <name>gv::ColumnList</name>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Find columns</source>
        <translation>Buscar colunas</translation>
    </message>
    <message>
        <source>Give a role</source>
        <translation>Atribuir papel</translation>
    </message>
    <message>
        <source>To the selected columns or, if none is selected, to all that are listed.</source>
        <translation>Às colunas selecionadas ou, se nenhuma estiver selecionada, a todas as listadas.</translation>
    </message>
</context>
<context>
    <name>gv::ColumnModel</name>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensível</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorada</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Encoded text</source>
        <translation>Texto codificado</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Outra tarefa</translation>
    </message>
    <message>
        <source>Must be kept</source>
        <translation>Deve ser mantida</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Ausentes</translation>
    </message>
    <message>
        <source>Values that mean unknown</source>
        <translation>Valores que significam desconhecido</translation>
    </message>
    <message>
        <source>Values to keep as real</source>
        <translation>Valores a manter como reais</translation>
    </message>
    <message>
        <source>Alike across links</source>
        <translation>Semelhança nas ligações</translation>
    </message>
    <message>
        <source>Values to merge</source>
        <translation>Valores a fundir</translation>
    </message>
</context>
<context>
    <name>gv::CompareView</name>
    <message>
        <source>Features</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Execução %1</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Only the settings that differ are listed. A small difference in a figure may be chance.</source>
        <translation>Só as configurações que diferem são listadas. Uma pequena diferença em uma medida pode ser acaso.</translation>
    </message>
    <message>
        <source>Who became more or less exposed</source>
        <translation>Quem ficou mais ou menos exposto</translation>
    </message>
    <message>
        <source>Mean exposure to an attacker who has the release alone. A group is listed if it changed otherwise than the rest, beyond chance. Click a row to select its people.</source>
        <translation>Exposição média a um atacante que só tem a liberação. Um grupo é listado se mudou de modo diferente dos demais, além do acaso. Clique numa linha para selecionar suas pessoas.</translation>
    </message>
    <message>
        <source>Columns before and after</source>
        <translation>Colunas antes e depois</translation>
    </message>
    <message>
        <source>How much of each column the vectors keep. The bars set the real column beside each run&apos;s synthetic table.</source>
        <translation>Quanto de cada coluna os vetores mantêm. As barras põem a coluna real ao lado da tabela sintética de cada execução.</translation>
    </message>
    <message>
        <source>This needs two assessed runs. Choose one in the table of runs, and the other under “Beside”.</source>
        <translation>São necessárias duas execuções avaliadas. Escolha uma na tabela de execuções e a outra em “Ao lado”.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisão</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>The synthetic table is being drawn.</source>
        <translation>A tabela sintética está sendo sorteada.</translation>
    </message>
    <message>
        <source>The synthetic table has no such column.</source>
        <translation>A tabela sintética não tem essa coluna.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Figures of both runs</source>
        <translation>Números das duas execuções</translation>
    </message>
    <message>
        <source>How much of each column is kept</source>
        <translation>Quanto de cada coluna é mantido</translation>
    </message>
    <message>
        <source>Share kept of</source>
        <translation>Mantido de</translation>
    </message>
</context>
<context>
    <name>gv::ConditionPicker</name>
    <message>
        <source>Search the conditions</source>
        <translation>Buscar condições</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalência</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Hide all that are listed</source>
        <translation>Ocultar todas as listadas</translation>
    </message>
    <message>
        <source>Index date, such as 2015-12-31</source>
        <translation>Data de referência, como 2015-12-31</translation>
    </message>
    <message>
        <source>Only events up to this day are features, and the task is what follows. Type a date, or choose each patient&apos;s own.</source>
        <translation>Só os eventos até este dia são atributos, e a tarefa é o que vem depois. Digite uma data ou escolha a de cada paciente.</translation>
    </message>
    <message>
        <source>any time later</source>
        <translation>a qualquer tempo</translation>
    </message>
    <message>
        <source> days</source>
        <translation> dias</translation>
    </message>
    <message>
        <source>Click a condition to predict it</source>
        <translation>Clique numa condição para prevê-la</translation>
    </message>
    <message>
        <source>Click conditions to hide them</source>
        <translation>Clique em condições para ocultá-las</translation>
    </message>
    <message>
        <source>Ignore the related texts (%1)</source>
        <translation>Ignorar os textos relacionados (%1)</translation>
    </message>
    <message>
        <source>%1 or %2 more</source>
        <translation>%1 ou mais %2</translation>
    </message>
    <message>
        <source>Index date</source>
        <translation>Data-índice</translation>
    </message>
    <message>
        <source>Days after the index date</source>
        <translation>Dias após a data-índice</translation>
    </message>
    <message>
        <source>What a chosen condition is for</source>
        <translation>Para que serve a condição escolhida</translation>
    </message>
    <message>
        <source>Find a condition</source>
        <translation>Buscar uma condição</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
</context>
<context>
    <name>gv::DataPage</name>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>%1 people, %2 edges, %3 columns</source>
        <translation>%1 pessoas, %2 arestas, %3 colunas</translation>
    </message>
    <message>
        <source>%1, %2 texts</source>
        <translation>%1, %2 textos</translation>
    </message>
    <message>
        <source>What was left out, and why</source>
        <translation>O que ficou de fora, e por quê</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>Omitidos (%1)</translation>
    </message>
    <message>
        <source>%1, %2 things</source>
        <translation>%1, %2 itens</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatário</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>See what leaks</source>
        <translation>Ver o que vaza</translation>
    </message>
    <message>
        <source>Nothing to warn of so far.</source>
        <translation>Nenhum aviso até agora.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>What is to be hidden, and what is it for?</source>
        <translation>O que deve ser ocultado, e para que servem os dados?</translation>
    </message>
    <message>
        <source>Tick Hide for each sensitive column, and Keep for the task: what the recipient wants to predict. The other columns are features, and go into the embedding.</source>
        <translation>Marque Ocultar em cada coluna sensível e Manter na tarefa: o que o destinatário quer prever. As outras colunas são atributos e entram no embedding.</translation>
    </message>
    <message>
        <source>People and network</source>
        <translation>Pessoas e rede</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>Quem recebe?</translation>
    </message>
    <message>
        <source>The risk depends on what the recipient already knows. If in doubt, assume the worst.</source>
        <translation>O risco depende do que o destinatário já sabe. Na dúvida, suponha o pior.</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>Opções de importação</translation>
    </message>
    <message>
        <source>Study options</source>
        <translation>Opções do estudo</translation>
    </message>
    <message>
        <source>People (%1)</source>
        <translation>Pessoas (%1)</translation>
    </message>
    <message>
        <source>Nothing was left out.</source>
        <translation>Nada foi deixado de fora.</translation>
    </message>
    <message>
        <source>Tick a column to hide.</source>
        <translation>Marque uma coluna a ocultar.</translation>
    </message>
</context>
<context>
    <name>gv::DecisionStrip</name>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Make it fit to send</source>
        <translation>Tornar apta ao envio</translation>
    </message>
    <message>
        <source>Finish the assessment</source>
        <translation>Concluir a avaliação</translation>
    </message>
    <message>
        <source>Forms cohorts after this run, at the widest setting that is within your limits.</source>
        <translation>Forma coortes após esta execução, na configuração mais ampla que fica dentro dos seus limites.</translation>
    </message>
    <message>
        <source>No run yet</source>
        <translation>Nenhuma execução ainda</translation>
    </message>
    <message>
        <source>Choose a method and train it, or start a sweep.</source>
        <translation>Escolha um método e treine-o, ou inicie uma varredura.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Quick attackers reach AUC %1</source>
        <translation>Atacantes rápidos chegam a AUC %1</translation>
    </message>
    <message>
        <source>Compare it only with other previews. Let go of the slider for a run and its decision.</source>
        <translation>Compare-a só com outras prévias. Solte o controle para obter uma execução e sua decisão.</translation>
    </message>
    <message>
        <source>Run %1: no decision yet</source>
        <translation>Execução %1: ainda sem decisão</translation>
    </message>
    <message>
        <source>The attackers are at work.</source>
        <translation>Os atacantes estão trabalhando.</translation>
    </message>
    <message>
        <source>Finish the assessment before you share it.</source>
        <translation>Conclua a avaliação antes de compartilhá-la.</translation>
    </message>
    <message>
        <source>Run %1, unprotected: %2</source>
        <translation>Execução %1, sem proteção: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Execução %1: %2</translation>
    </message>
</context>
<context>
    <name>gv::DistributionPlot</name>
    <message>
        <source>People, %</source>
        <translation>Pessoas, %</translation>
    </message>
    <message>
        <source>A column before and after</source>
        <translation>Uma coluna antes e depois</translation>
    </message>
</context>
<context>
    <name>gv::EdgeForm</name>
    <message>
        <source>Shape</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>First end</source>
        <translation>Primeira ponta</translation>
    </message>
    <message>
        <source>Second end</source>
        <translation>Segunda ponta</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>One edge to a row</source>
        <translation>Uma aresta por linha</translation>
    </message>
    <message>
        <source>A person and all their neighbours</source>
        <translation>Uma pessoa e todos os seus vizinhos</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>Uma matriz</translation>
    </message>
    <message>
        <source>Two rows of ends</source>
        <translation>Duas linhas de pontas</translation>
    </message>
    <message>
        <source>Use the edges&apos; weights</source>
        <translation>Usar os pesos das arestas</translation>
    </message>
    <message>
        <source>The edges lead to things, not people</source>
        <translation>As arestas levam a itens, não a pessoas</translation>
    </message>
</context>
<context>
    <name>gv::FileActions</name>
    <message>
        <source>Open a node table and its edge list, a graph file, or a project</source>
        <translation>Abrir uma tabela de nós e sua lista de arestas, um arquivo de grafo ou um projeto</translation>
    </message>
    <message>
        <source>Open a folder of health records</source>
        <translation>Abrir uma pasta de prontuários</translation>
    </message>
    <message>
        <source>Unsaved runs</source>
        <translation>Execuções não salvas</translation>
    </message>
    <message>
        <source>Save this project, with its data and its runs?</source>
        <translation>Salvar este projeto, com seus dados e suas execuções?</translation>
    </message>
    <message>
        <source>Choose a folder for the results</source>
        <translation>Escolha uma pasta para os resultados</translation>
    </message>
    <message>
        <source>Share a release</source>
        <translation>Compartilhar uma liberação</translation>
    </message>
    <message>
        <source>Choose the new people&apos;s table and its edge list, their graph file, or a file among their records</source>
        <translation>Escolha a tabela e a lista de arestas das novas pessoas, seu arquivo de grafo ou um arquivo de seus prontuários</translation>
    </message>
    <message>
        <source>Send new people</source>
        <translation>Enviar novas pessoas</translation>
    </message>
    <message>
        <source>Withdraw a person</source>
        <translation>Retirar uma pessoa</translation>
    </message>
    <message>
        <source>Their id or pseudonym. Their values are erased from the project for good.</source>
        <translation>Seu id ou pseudônimo. Seus valores são apagados do projeto para sempre.</translation>
    </message>
    <message>
        <source>Choose an embedding</source>
        <translation>Escolha um embedding</translation>
    </message>
    <message>
        <source>Share run %1</source>
        <translation>Compartilhar a execução %1</translation>
    </message>
    <message>
        <source>Save the project</source>
        <translation>Salvar o projeto</translation>
    </message>
    <message>
        <source>The project records what is sent, so it must be saved first. Save it now?</source>
        <translation>O projeto registra o que é enviado, por isso precisa ser salvo antes. Salvar agora?</translation>
    </message>
</context>
<context>
    <name>gv::FilterPanel</name>
    <message>
        <source>Show all</source>
        <translation>Mostrar todos</translation>
    </message>
    <message>
        <source>Choose bars to filter all views.</source>
        <translation>Escolha barras para filtrar todas as vistas.</translation>
    </message>
    <message>
        <source>Add a column or condition</source>
        <translation>Adicionar coluna ou condição</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>%1 of %2 people</source>
        <translation>%1 de %2 pessoas</translation>
    </message>
</context>
<context>
    <name>gv::FindingsPlot</name>
    <message>
        <source>Risk; the upright bar is the limit</source>
        <translation>Risco; a barra vertical é o limite</translation>
    </message>
</context>
<context>
    <name>gv::FindingsSection</name>
    <message>
        <source>Assume the worst</source>
        <translation>Supor o pior</translation>
    </message>
    <message>
        <source>Risk as columns become known</source>
        <translation>Risco conforme colunas são conhecidas</translation>
    </message>
    <message>
        <source>It reaches %1 with the release and %2 without, which is a risk of %3.</source>
        <translation>Ele alcança %1 com a liberação e %2 sem ela, o que é um risco de %3.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Most exposed
The people about whom the attacker was surest, and right.</source>
        <translation>Mais expostos
As pessoas sobre as quais o atacante teve mais certeza, e acertou.</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>Detalhes do achado</translation>
    </message>
    <message>
        <source>With the release; dashed: without</source>
        <translation>Com a liberação; tracejado: sem</translation>
    </message>
    <message>
        <source>What the recipient knows</source>
        <translation>O que o destinatário conhece</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Todos os achados</translation>
    </message>
    <message>
        <source>Each threat&apos;s risk with its 95% bounds, against your limit. Click one for its detail. Tick what the recipient knows to assess the release again.</source>
        <translation>O risco de cada ameaça, com seus limites de 95%, frente ao seu limite. Clique numa para ver o detalhe. Marque o que o destinatário sabe para avaliar a liberação de novo.</translation>
    </message>
</context>
<context>
    <name>gv::Handover</name>
    <message>
        <source>Saving</source>
        <translation>Salvando</translation>
    </message>
    <message>
        <source>The report was saved as %1.</source>
        <translation>O relatório foi salvo como %1.</translation>
    </message>
    <message>
        <source>The results of run %1 were saved in %2.</source>
        <translation>Os resultados da execução %1 foram salvos em %2.</translation>
    </message>
</context>
<context>
    <name>gv::HeatMap</name>
    <message>
        <source>%1 (cells show: %2)</source>
        <translation>%1 (nas células: %2)</translation>
    </message>
    <message>
        <source>Sweep two parameters of the chosen run&apos;s method to see them together here.</source>
        <translation>Faça uma varredura de dois parâmetros do método da execução escolhida para vê-los juntos aqui.</translation>
    </message>
</context>
<context>
    <name>gv::HelpWindow</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
</context>
<context>
    <name>gv::HistogramPlot</name>
    <message>
        <source>Histogram; choose bars to filter the people</source>
        <translation>Histograma; escolha barras para filtrar as pessoas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>gv::HowMuchSection</name>
    <message>
        <source>For %1, kNN (k = 3, 10 folds) has accuracy %2 and F1 %3; guessing from the class shares has %4 and %5.</source>
        <translation>Para %1, o kNN (k = 3, 10 partições) tem acurácia %2 e F1 %3; o palpite pelas proporções das classes tem %4 e %5.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
</context>
<context>
    <name>gv::KnownColumnsList</name>
    <message>
        <source>What the recipient knows</source>
        <translation>O que o destinatário conhece</translation>
    </message>
</context>
<context>
    <name>gv::LossPlot</name>
    <message>
        <source>Losses and provisional leakage, by epoch</source>
        <translation>Perdas e vazamento provisório, por época</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perda</translation>
    </message>
    <message>
        <source>Quick leakage</source>
        <translation>Vazamento rápido</translation>
    </message>
</context>
<context>
    <name>gv::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>&amp;Abrir arquivos…</translation>
    </message>
    <message>
        <source>Open &amp;health records…</source>
        <translation>Abrir &amp;prontuários…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open the e&amp;xample</source>
        <translation>Abrir o e&amp;xemplo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>&amp;Save the project</source>
        <translation>&amp;Salvar o projeto</translation>
    </message>
    <message>
        <source>Save the project as…</source>
        <translation>Salvar o projeto como…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Audit an embedding…</source>
        <translation>A&amp;uditar um embedding…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Protect an embedding…</source>
        <translation>Pro&amp;teger um embedding…</translation>
    </message>
    <message>
        <source>&amp;Export the embedding…</source>
        <translation>&amp;Exportar o embedding…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save the run&apos;s results…</source>
        <translation>Salvar resultados da execução…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Limpar a lista</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Do sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The language changes when Graphveil is next started.</source>
        <translation>O idioma muda na próxima vez que o Graphveil for iniciado.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;About Graphveil</source>
        <translation>&amp;Sobre o Graphveil</translation>
    </message>
    <message>
        <source>About Graphveil</source>
        <translation>Sobre o Graphveil</translation>
    </message>
    <message>
        <source>Graphveil %1 makes and audits embeddings that hide a sensitive column. It is free software under the GNU GPL, version 3 or later. Its translations were made by a machine.</source>
        <translation>O Graphveil %1 cria e audita embeddings que ocultam uma coluna sensível. É software livre sob a GNU GPL, versão 3 ou posterior. Suas traduções foram feitas por uma máquina.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 – Graphveil</source>
        <translation>%1 – Graphveil</translation>
    </message>
    <message>
        <source>%1 runs, roughly %2.</source>
        <translation>%1 execuções, cerca de %2.</translation>
    </message>
    <message>
        <source>The study is not ready yet.</source>
        <translation>O estudo ainda não está pronto.</translation>
    </message>
    <message>
        <source>Audit an embedding of some of the people…</source>
        <translation>Auditar um embedding de parte das pessoas…</translation>
    </message>
    <message>
        <source>Send new people…</source>
        <translation>Enviar novas pessoas…</translation>
    </message>
    <message>
        <source>Show what was sent</source>
        <translation>Mostrar o que foi enviado</translation>
    </message>
    <message>
        <source>Withdraw a person…</source>
        <translation>Retirar uma pessoa…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo the deletion of runs</source>
        <translation>&amp;Desfazer a exclusão de execuções</translation>
    </message>
    <message>
        <source>&amp;Redo the deletion</source>
        <translation>&amp;Refazer a exclusão</translation>
    </message>
    <message>
        <source>A &amp;walk through the window</source>
        <translation>Um &amp;passeio pela janela</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossário</translation>
    </message>
    <message>
        <source>Share this run…</source>
        <translation>Compartilhar esta execução…</translation>
    </message>
    <message>
        <source>Find a release and share it…</source>
        <translation>Encontrar uma liberação e compartilhá-la…</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>E&amp;xecuções</translation>
    </message>
    <message>
        <source>&amp;Sweep…</source>
        <translation>&amp;Varredura…</translation>
    </message>
    <message>
        <source>Find the &amp;best of all methods within my limits</source>
        <translation>Encontrar o &amp;melhor de todos os métodos dentro dos meus limites</translation>
    </message>
    <message>
        <source>It is pinned to your report.</source>
        <translation>Foi fixado no seu relatório.</translation>
    </message>
</context>
<context>
    <name>gv::MethodPanel</name>
    <message>
        <source>Use the features</source>
        <translation>Usar os atributos</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Starts from %1</source>
        <translation>Parte de %1</translation>
    </message>
    <message>
        <source>Then form cohorts</source>
        <translation>Depois formar coortes</translation>
    </message>
    <message>
        <source>Train and assess</source>
        <translation>Treinar e avaliar</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Sweep round this…</source>
        <translation>Varrer em torno desta…</translation>
    </message>
    <message>
        <source>These are the chosen run&apos;s settings. Drag a slider for a preview, and let go for a new run. Hover over a setting to see what it does.</source>
        <translation>Estas são as configurações da execução escolhida. Arraste um controle para uma prévia e solte-o para uma nova execução. Passe o mouse sobre uma configuração para ver o que ela faz.</translation>
    </message>
</context>
<context>
    <name>gv::NetworkView</name>
    <message>
        <source>text or thing</source>
        <translation>texto ou coisa</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>This data has no links.</source>
        <translation>Estes dados não têm ligações.</translation>
    </message>
    <message>
        <source>secret not shown to the method</source>
        <translation>segredo não mostrado ao método</translation>
    </message>
    <message>
        <source>Size of the nodes</source>
        <translation>Tamanho dos nós</translation>
    </message>
    <message>
        <source>How much of the network</source>
        <translation>Quanto da rede</translation>
    </message>
    <message>
        <source>One size</source>
        <translation>Um só tamanho</translation>
    </message>
    <message>
        <source>Size by links</source>
        <translation>Por ligações</translation>
    </message>
    <message>
        <source>Size by exposure</source>
        <translation>Por exposição</translation>
    </message>
    <message>
        <source>Whole network</source>
        <translation>Rede inteira</translation>
    </message>
    <message>
        <source>Ego: 1 link away</source>
        <translation>Ego: a 1 ligação</translation>
    </message>
    <message>
        <source>Ego: 2 links away</source>
        <translation>Ego: a 2 ligações</translation>
    </message>
    <message>
        <source>Linked people lie close together. Scroll to zoom, and drag with Shift to select. An ego view shows the selected person and those near them. The largest nodes in view are labelled.</source>
        <translation>Pessoas ligadas ficam próximas. Role para ampliar e arraste com Shift para selecionar. A visão ego mostra a pessoa selecionada e quem está perto dela. Os maiores nós à vista têm rótulo.</translation>
    </message>
    <message>
        <source>Click a person to see their ego.</source>
        <translation>Clique numa pessoa para ver sua rede ego.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>The ego network of %1</source>
        <translation>A rede ego de %1</translation>
    </message>
</context>
<context>
    <name>gv::PanelMenu</name>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Painéis</translation>
    </message>
    <message>
        <source>Enlarge the panel in use, or go back</source>
        <translation>Ampliar o painel em uso, ou voltar</translation>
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
        <translation>Método</translation>
    </message>
    <message>
        <source>With two or more runs, each is a line through its parameters and results.</source>
        <translation>Com duas ou mais execuções, cada uma é uma linha que passa por seus parâmetros e resultados.</translation>
    </message>
</context>
<context>
    <name>gv::ParametersView</name>
    <message>
        <source>Figure in the cells</source>
        <translation>Medida nas células</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parâmetro</translation>
    </message>
    <message>
        <source>All parameters</source>
        <translation>Todos os parâm.</translation>
    </message>
    <message>
        <source>Each line is a run. Drag along an axis to select a range, and click the axis to clear it.</source>
        <translation>Cada linha é uma execução. Arraste ao longo de um eixo para selecionar um intervalo e clique no eixo para limpá-lo.</translation>
    </message>
    <message>
        <source>What matters</source>
        <translation>O que importa</translation>
    </message>
    <message>
        <source>The share of each figure&apos;s variation that a parameter explains alone, over the runs of the chosen run&apos;s method.</source>
        <translation>A parcela da variação de cada medida que um parâmetro explica sozinho, entre as execuções do método da execução escolhida.</translation>
    </message>
    <message>
        <source>One parameter</source>
        <translation>Um parâmetro</translation>
    </message>
    <message>
        <source>The trade-off plot&apos;s two figures, for the chosen run&apos;s method. Lines join the means.</source>
        <translation>As duas medidas do gráfico de trade-off, para o método da execução escolhida. As linhas unem as médias.</translation>
    </message>
    <message>
        <source>Two parameters</source>
        <translation>Dois parâmetros</translation>
    </message>
    <message>
        <source>Each cell is a mean. Click one to select its runs.</source>
        <translation>Cada célula é uma média. Clique em uma para selecionar suas execuções.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Medida</translation>
    </message>
</context>
<context>
    <name>gv::PeopleTable</name>
    <message>
        <source>The selected people</source>
        <translation>As pessoas selecionadas</translation>
    </message>
    <message>
        <source>No one passes every filter.</source>
        <translation>Ninguém passa por todos os filtros.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
</context>
<context>
    <name>gv::PeopleView</name>
    <message>
        <source>Projection</source>
        <translation>Projeção</translation>
    </message>
    <message>
        <source>Find an id</source>
        <translation>Buscar id</translation>
    </message>
    <message>
        <source>A mixed picture can still leak.</source>
        <translation>Mesmo com pontos misturados, pode vazar.</translation>
    </message>
    <message>
        <source>No one has the id %1.</source>
        <translation>Ninguém tem o id %1.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Settings of UMAP and t-SNE…</source>
        <translation>Ajustes do UMAP e do t-SNE…</translation>
    </message>
    <message>
        <source>Outline the densest 50% and 85% of each class</source>
        <translation>Contornar os 50% e 85% mais densos de cada classe</translation>
    </message>
    <message>
        <source>Label clusters by what their people share</source>
        <translation>Rotular aglomerados pelo que suas pessoas têm em comum</translation>
    </message>
    <message>
        <source>Select by dragging, without Shift</source>
        <translation>Selecionar arrastando, sem Shift</translation>
    </message>
    <message>
        <source>Draw the links of the selected person</source>
        <translation>Desenhar as ligações da pessoa selecionada</translation>
    </message>
    <message>
        <source>Map of what it is compared with</source>
        <translation>Mapa daquilo com que é comparada</translation>
    </message>
    <message>
        <source>Map of the chosen run</source>
        <translation>Mapa da execução escolhida</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Execução %1</translation>
    </message>
    <message>
        <source>Run %1, leakage %2</source>
        <translation>Execução %1, vazamento %2</translation>
    </message>
    <message>
        <source>The embedding</source>
        <translation>O embedding</translation>
    </message>
    <message>
        <source>The features</source>
        <translation>Os atributos</translation>
    </message>
    <message>
        <source>%1, leakage %2</source>
        <translation>%1, vazamento %2</translation>
    </message>
    <message>
        <source>%1, epoch %2 of %3</source>
        <translation>%1, época %2 de %3</translation>
    </message>
</context>
<context>
    <name>gv::ProjectionPlot</name>
    <message>
        <source>People appear here as points once a run is chosen.</source>
        <translation>As pessoas aparecem aqui como pontos quando uma execução é escolhida.</translation>
    </message>
    <message>
        <source>%1 of %2 cohorts</source>
        <translation>%1 de %2 coortes</translation>
    </message>
    <message>
        <source>%1 cohorts</source>
        <translation>%1 coortes</translation>
    </message>
    <message>
        <source>Save the coordinates as CSV…</source>
        <translation>Salvar as coordenadas como CSV…</translation>
    </message>
    <message>
        <source>People as points</source>
        <translation>Pessoas como pontos</translation>
    </message>
    <message>
        <source>%1 of the links</source>
        <translation>%1 das ligações</translation>
    </message>
    <message>
        <source>A logistic model&apos;s guess</source>
        <translation>Palpite de um modelo logístico</translation>
    </message>
    <message>
        <source>Boosted trees&apos; guess</source>
        <translation>Palpite das árvores</translation>
    </message>
</context>
<context>
    <name>gv::QuestionBar</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Bancada</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Change it on the Data page</source>
        <translation>Altere na página Dados</translation>
    </message>
    <message>
        <source>To: someone who may know anything</source>
        <translation>Para: quem pode saber tudo</translation>
    </message>
    <message>
        <source>To: someone who knows nothing</source>
        <translation>Para: quem nada sabe</translation>
    </message>
    <message>
        <source>To: someone who knows %1</source>
        <translation>Para: quem sabe %1</translation>
    </message>
    <message>
        <source>Hide %1 and the links (ε = %2)</source>
        <translation>Ocultar %1 e as ligações (ε = %2)</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>Keep the features</source>
        <translation>Manter os atributos</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Manter %1</translation>
    </message>
    <message>
        <source>Share run %1…</source>
        <translation>Compartilhar a execução %1…</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartilhar…</translation>
    </message>
</context>
<context>
    <name>gv::RecipientForm</name>
    <message>
        <source>Perhaps anything: assume the worst</source>
        <translation>Talvez tudo: supor o pior</translation>
    </message>
    <message>
        <source>Only what is ticked below</source>
        <translation>Só o que está marcado abaixo</translation>
    </message>
    <message>
        <source>They get the real ids</source>
        <translation>Recebe os ids reais</translation>
    </message>
    <message>
        <source>They get the task&apos;s labels</source>
        <translation>Recebe os rótulos da tarefa</translation>
    </message>
    <message>
        <source>They have the graph</source>
        <translation>Tem o grafo</translation>
    </message>
    <message>
        <source>They have an earlier release…</source>
        <translation>Tem uma liberação anterior…</translation>
    </message>
    <message>
        <source>What do they know about these people?</source>
        <translation>O que sabe sobre estas pessoas?</translation>
    </message>
    <message>
        <source>The most risk you accept</source>
        <translation>O maior risco que você aceita</translation>
    </message>
    <message>
        <source>Choose the earlier releases of these people</source>
        <translation>Escolha as liberações anteriores destas pessoas</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sem limite</translation>
    </message>
    <message>
        <source>The risk is the share of the attacker&apos;s doubt that the release removes.</source>
        <translation>O risco é a parcela da dúvida do atacante que a liberação elimina.</translation>
    </message>
</context>
<context>
    <name>gv::Report</name>
    <message>
        <source>The method saw the sensitive values of %1 people.</source>
        <translation>O método viu os valores sensíveis de %1 pessoas.</translation>
    </message>
    <message>
        <source>The SHA-256 checksums of the files, as they were read:</source>
        <translation>As somas de verificação SHA-256 dos arquivos, tal como foram lidos:</translation>
    </message>
    <message>
        <source>This is the built-in synthetic example, in which no row is a real person.</source>
        <translation>Este é o exemplo sintético embutido, em que nenhuma linha é uma pessoa real.</translation>
    </message>
    <message>
        <source>The data&apos;s own checksums are left out, as they would let someone test a guess about it.</source>
        <translation>As somas de verificação dos próprios dados foram omitidas, pois permitiriam a alguém testar um palpite sobre eles.</translation>
    </message>
    <message>
        <source>This command shows whether a release in CSV form holds the audited vectors, and nothing else:</source>
        <translation>Este comando mostra se uma liberação em formato CSV contém os vetores auditados, e nada mais:</translation>
    </message>
    <message>
        <source>An attacker knows the true values of some people, and guesses those of the rest. Leakage is the AUC of the worst attacker: 0.5 is a coin toss, and 1 is certainty. What the graph alone gives away, no embedding can hide.</source>
        <translation>Um atacante conhece os valores reais de algumas pessoas e tenta adivinhar os das demais. O vazamento é a AUC do pior atacante: 0.5 é cara ou coroa, e 1 é certeza. O que o grafo sozinho entrega, nenhum embedding consegue ocultar.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>All runs on this data (%1), with this one&apos;s setting ringed. Bars are a standard deviation over seeds, and hollow marks are provisional.</source>
        <translation>Todas as execuções com estes dados (%1), com a configuração desta circulada. As barras são um desvio padrão entre sementes, e as marcas ocas são provisórias.</translation>
    </message>
    <message>
        <source>Coloured by %1. Contours hold the densest 50% and 85% of each class of %2 or more people. A mixed picture can still leak: trust the audited figure.</source>
        <translation>Cores por %1. Os contornos contêm os 50% e 85% mais densos de cada classe com %2 ou mais pessoas. Mesmo com pontos misturados, pode haver vazamento: confie no valor auditado.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>The release starts from an embedding that was made elsewhere.</source>
        <translation>A liberação parte de um embedding criado em outro lugar.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parâmetro</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>To reproduce it</source>
        <translation>Para reproduzir</translation>
    </message>
    <message>
        <source>The owner&apos;s report has the whole command. Its data and its seed are private.</source>
        <translation>O relatório do proprietário traz o comando completo. Seus dados e sua semente são privados.</translation>
    </message>
    <message>
        <source>Written by Graphveil %1 on %2.</source>
        <translation>Gerado pelo Graphveil %1 em %2.</translation>
    </message>
    <message>
        <source>This report is in English.</source>
        <extracomment>Name the language of the translation, and say that a machine made it.</extracomment>
        <translation>Este relatório é uma tradução automática para o português.</translation>
    </message>
    <message>
        <source>Privacy assessment of a release</source>
        <translation>Avaliação de privacidade de uma liberação</translation>
    </message>
    <message>
        <source>Technical appendix</source>
        <translation>Apêndice técnico</translation>
    </message>
    <message>
        <source>The data has %1 people and %2 edges.</source>
        <translation>Os dados têm %1 pessoas e %2 arestas.</translation>
    </message>
    <message>
        <source>The release alone, in detail</source>
        <translation>Só a liberação, em detalhe</translation>
    </message>
    <message>
        <source>The other runs</source>
        <translation>As outras execuções</translation>
    </message>
    <message>
        <source>Pictures of %1</source>
        <translation>Figuras de %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>This release holds only some of the project&apos;s people, so the command gives its method and settings, but not the same vectors.</source>
        <translation>Esta liberação contém só parte das pessoas do projeto; o comando dá seu método e seus ajustes, mas não os mesmos vetores.</translation>
    </message>
    <message>
        <source>Leakage (AUC, with its 95% interval)</source>
        <translation>Vazamento (AUC, com intervalo de 95%)</translation>
    </message>
    <message>
        <source>Each attacker on the release alone, against %1 %2. Chance alone can reach the shaded part.</source>
        <translation>Cada atacante só com a liberação, contra %1 %2. O acaso sozinho pode alcançar a parte sombreada.</translation>
    </message>
    <message>
        <source>This run was attacked a second time with new folds, and the graver result is shown.</source>
        <translation>Esta execução foi atacada uma segunda vez com novas partições, e é mostrado o resultado mais grave.</translation>
    </message>
    <message>
        <source>The data has %1 people.</source>
        <translation>Os dados têm %1 pessoas.</translation>
    </message>
</context>
<context>
    <name>gv::ReportPage</name>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Salvar como HTML…</translation>
    </message>
    <message>
        <source>Export the release…</source>
        <translation>Exportar a liberação…</translation>
    </message>
    <message>
        <source>For you and your reviewer</source>
        <translation>Para você e seu revisor</translation>
    </message>
    <message>
        <source>For those who get the release</source>
        <translation>Para quem recebe a liberação</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>The report is being written.</source>
        <translation>O relatório está sendo escrito.</translation>
    </message>
    <message>
        <source>Yours holds everything: your pins, the runs, people as points, the warnings, the data&apos;s checksums, and the command with its seed. Theirs has densities in place of points, and no pin, id, path or seed.</source>
        <translation>O seu traz tudo: o que você fixou, as execuções, as pessoas como pontos, os avisos, as somas de verificação dos dados e o comando com sua semente. O deles tem densidades no lugar de pontos, e nenhum item fixado, id, caminho ou semente.</translation>
    </message>
    <message>
        <source>Remove the selected pin</source>
        <translation>Remover o item selecionado</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Fixados</translation>
    </message>
    <message>
        <source>Double-click one to change its caption. Only your own report holds them.</source>
        <translation>Clique duas vezes num item para mudar a legenda. Só o seu próprio relatório os contém.</translation>
    </message>
    <message>
        <source>Press “Pin…” in the workspace to put any plot or table here.</source>
        <translation>Pressione “Fixar…” na bancada para pôr aqui qualquer gráfico ou tabela.</translation>
    </message>
</context>
<context>
    <name>gv::RocPlot</name>
    <message>
        <source>False-positive rate</source>
        <translation>Taxa de falsos positivos</translation>
    </message>
    <message>
        <source>True-positive rate</source>
        <translation>Taxa de verdadeiros positivos</translation>
    </message>
</context>
<context>
    <name>gv::RunModel</name>
    <message>
        <source>hides %1</source>
        <translation>oculta %1</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>mantém %1</translation>
    </message>
    <message>
        <source>ignores %1</source>
        <translation>ignora %1</translation>
    </message>
    <message>
        <source>the method is shown %1 of the secrets</source>
        <translation>o método vê %1 dos segredos</translation>
    </message>
    <message>
        <source>keeps the task&apos;s texts</source>
        <translation>mantém os textos da tarefa</translation>
    </message>
    <message>
        <source>the recipient knows %1</source>
        <translation>o destinatário conhece %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Over seeds: the mean, and a standard deviation.</source>
        <translation>Entre sementes: a média e um desvio-padrão.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Exec.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisão</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>%1 (paper)</source>
        <translation>%1 (artigo)</translation>
    </message>
</context>
<context>
    <name>gv::RunShelf</name>
    <message>
        <source>Opening the run</source>
        <translation>Abrindo a execução</translation>
    </message>
</context>
<context>
    <name>gv::RunTable</name>
    <message>
        <source>Star the run, or take its star away</source>
        <translation>Pôr ou tirar a estrela da execução</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>Nomear a execução</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escrever nota</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Save the table as it is shown…</source>
        <translation>Salvar a tabela como é mostrada…</translation>
    </message>
    <message>
        <source>Save the runs as runs.csv…</source>
        <translation>Salvar as execuções como runs.csv…</translation>
    </message>
    <message>
        <source>Delete the selected runs</source>
        <translation>Excluir as execuções selecionadas</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Mais colunas</translation>
    </message>
    <message>
        <source>No run to list. Train one at the left, or clear the filters above.</source>
        <translation>Nenhuma execução a listar. Treine uma à esquerda ou limpe os filtros acima.</translation>
    </message>
</context>
<context>
    <name>gv::RunsView</name>
    <message>
        <source>Figure across</source>
        <translation>Medida na horizontal</translation>
    </message>
    <message>
        <source>Figure upward</source>
        <translation>Medida na vertical</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Colorir por</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisão</translation>
    </message>
    <message>
        <source>Filter the runs</source>
        <translation>Filtrar as execuções</translation>
    </message>
    <message>
        <source>Filter, such as: %1</source>
        <translation>Filtro, como: %1</translation>
    </message>
    <message>
        <source>Any decision</source>
        <translation>Qualquer decisão</translation>
    </message>
    <message>
        <source>Each mark is a setting, with its 95% bounds. Click one to choose it, drag to select several, scroll to zoom, drag with Ctrl to pan, and double-click to see all.</source>
        <translation>Cada marca é uma configuração, com seus limites de 95%. Clique numa para escolhê-la, arraste para selecionar várias, role para ampliar, arraste com Ctrl para mover e clique duas vezes para ver tudo.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Click a row to choose its run. Right-click for more columns, and to star, name or delete runs. The filters apply to the plots too.</source>
        <translation>Clique numa linha para escolher sua execução. Use o botão direito para mais colunas e para destacar, nomear ou excluir execuções. Os filtros valem também para os gráficos.</translation>
    </message>
    <message>
        <source>Trade-off plot</source>
        <translation>Gráfico de compromisso</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>By method</source>
        <translation>Por método</translation>
    </message>
    <message>
        <source>By decision</source>
        <translation>Por decisão</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Previews only: leakage to quick attackers</source>
        <translation>Só prévias: vazamento para atacantes rápidos</translation>
    </message>
    <message>
        <source>Group seeds</source>
        <translation>Agrupar sementes</translation>
    </message>
</context>
<context>
    <name>gv::SensitivityPlot</name>
    <message>
        <source>Sweep a parameter of the chosen run&apos;s method to see its effect here.</source>
        <translation>Faça uma varredura de um parâmetro do método da execução escolhida para ver seu efeito aqui.</translation>
    </message>
</context>
<context>
    <name>gv::SettingsForm</name>
    <message>
        <source>As in the paper</source>
        <translation>Como no artigo</translation>
    </message>
    <message>
        <source>Show all settings</source>
        <translation>Todas as configurações</translation>
    </message>
</context>
<context>
    <name>gv::ShapeLabel</name>
    <message>
        <source>Components: %1; the largest holds %2 people. Links per person: %3 to %4, median %5.</source>
        <translation>Componentes: %1; o maior tem %2 pessoas. Ligações por pessoa: de %3 a %4, mediana %5.</translation>
    </message>
</context>
<context>
    <name>gv::SourceForm</name>
    <message>
        <source>Download the model…</source>
        <translation>Baixar o modelo…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Edge list</source>
        <translation>Arestas</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Vírgula</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espaços</translation>
    </message>
    <message>
        <source>Id column</source>
        <translation>Coluna de id</translation>
    </message>
    <message>
        <source>Row numbers</source>
        <translation>Nº da linha</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Sinal decimal</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datas</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dia antes</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mês antes</translation>
    </message>
    <message>
        <source>A model&apos;s hub name or folder, or ngram for the built-in encoder.</source>
        <translation>O nome de um modelo no hub ou sua pasta, ou ngram para o codificador embutido.</translation>
    </message>
    <message>
        <source>Text encoder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automático: %1</translation>
    </message>
    <message>
        <source>row numbers</source>
        <translation>nº da linha</translation>
    </message>
    <message>
        <source>Choose the edge list</source>
        <translation>Escolha a lista de arestas</translation>
    </message>
    <message>
        <source>Download the model</source>
        <translation>Baixar o modelo</translation>
    </message>
    <message>
        <source>More tables</source>
        <translation>Mais tabelas</translation>
    </message>
    <message>
        <source>Row numbers from 1</source>
        <translation>Números de linha a partir de 1</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabeçalho</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>A primeira linha</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>age, sex, …</source>
        <translation>idade, sexo, …</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Nomes das colunas</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Remove the %1 tables</source>
        <translation>Remover as %1 tabelas</translation>
    </message>
    <message>
        <source>Choose tables to add by id</source>
        <translation>Escolha tabelas para juntar pelo id</translation>
    </message>
    <message>
        <source>Download %1 from the Hugging Face hub? Such models take 100 MB to 1 GB. Your records stay on this computer.</source>
        <translation>Baixar %1 do hub da Hugging Face? Esses modelos ocupam de 100 MB a 1 GB. Seus registros ficam neste computador.</translation>
    </message>
    <message>
        <source>The model&apos;s name and your Hugging Face token are sent, so the hub will know who asks.</source>
        <translation>O nome do modelo e o seu token da Hugging Face são enviados, então o hub saberá quem pede.</translation>
    </message>
    <message>
        <source>Only the model&apos;s name is sent.</source>
        <translation>Só o nome do modelo é enviado.</translation>
    </message>
</context>
<context>
    <name>gv::StudyForm</name>
    <message>
        <source>Show the method the secrets of only this share of the people</source>
        <translation>Mostrar ao método os segredos de só esta parte das pessoas</translation>
    </message>
    <message>
        <source>The method sees the sensitive values of only this share of the training people. Otherwise it sees all that are known.</source>
        <translation>O método vê os valores sensíveis apenas desta fração das pessoas de treino. Caso contrário, vê todos os conhecidos.</translation>
    </message>
    <message>
        <source>Link rows that are at least this similar</source>
        <translation>Ligar linhas com pelo menos esta semelhança</translation>
    </message>
    <message>
        <source>Links each row to those at least this similar, relative to its best match.</source>
        <translation>Liga cada linha às que têm ao menos esta similaridade, em relação à mais similar a ela.</translation>
    </message>
    <message>
        <source>Make the links differentially private, at this ε</source>
        <translation>Dar privacidade diferencial às ligações, com este ε</translation>
    </message>
    <message>
        <source>A method then sees only noisy sums over each person&apos;s links. A lower ε hides them better, and costs more of the task.</source>
        <translation>Um método passa a ver só somas com ruído sobre as ligações de cada pessoa. Um ε menor as oculta melhor e custa mais à tarefa.</translation>
    </message>
    <message>
        <source>The most ε that all releases together may spend on the links</source>
        <translation>O maior ε que todas as liberações juntas podem gastar nas ligações</translation>
    </message>
    <message>
        <source>Otherwise it is the last total that was set, or the first private release&apos;s ε.</source>
        <translation>Caso contrário, vale o último total definido, ou o ε da primeira liberação privada.</translation>
    </message>
    <message>
        <source>Decides the split into training, validation and test people.</source>
        <translation>Define a divisão das pessoas em treino, validação e teste.</translation>
    </message>
    <message>
        <source>Seed of the random choices</source>
        <translation>Semente das escolhas aleatórias</translation>
    </message>
    <message>
        <source>One person&apos;s rows stay on one side of every split.</source>
        <translation>As linhas de uma pessoa ficam do mesmo lado em toda divisão.</translation>
    </message>
    <message>
        <source>One person is</source>
        <translation>Uma pessoa é</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Uma linha</translation>
    </message>
    <message>
        <source>All identical rows</source>
        <translation>Todas as linhas idênticas</translation>
    </message>
    <message>
        <source>All rows of one %1</source>
        <translation>Todas as linhas de um %1</translation>
    </message>
    <message>
        <source>Bring back an ignored text (%1)</source>
        <translation>Recuperar um texto ignorado (%1)</translation>
    </message>
    <message>
        <source>Set no total for the links</source>
        <translation>Não definir total para as ligações</translation>
    </message>
    <message>
        <source>Keep texts that give the task away</source>
        <translation>Manter textos que entregam a tarefa</translation>
    </message>
</context>
<context>
    <name>gv::SweepBar</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Cancel the sweep</source>
        <translation>Cancelar varredura</translation>
    </message>
    <message>
        <source>The finished runs stay.</source>
        <translation>As execuções concluídas são mantidas.</translation>
    </message>
    <message>
        <source>Sweep: %1 of %2 runs</source>
        <translation>Varredura: %1 de %2 execuções</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausada</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>faltam cerca de %1</translation>
    </message>
    <message>
        <source>sweeps waiting: %1</source>
        <translation>varreduras na fila: %1</translation>
    </message>
</context>
<context>
    <name>gv::SweepDialog</name>
    <message>
        <source>Start the sweep</source>
        <translation>Iniciar varredura</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Start from a paper&apos;s experiment</source>
        <translation>Partir de um experimento de um artigo</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Como no artigo</translation>
    </message>
    <message>
        <source>How settings are chosen</source>
        <translation>Como os ajustes são escolhidos</translation>
    </message>
    <message>
        <source>Every combination</source>
        <translation>Todas as combinações</translation>
    </message>
    <message>
        <source>Spread at random</source>
        <translation>Espalhadas ao acaso</translation>
    </message>
    <message>
        <source>More where the best lie</source>
        <translation>Mais onde estão as melhores</translation>
    </message>
    <message>
        <source>How many settings to try.</source>
        <translation>Quantas configurações testar.</translation>
    </message>
    <message>
        <source>How often each setting is run, each time with another split. This gives the error bars.</source>
        <translation>Quantas vezes cada configuração é executada, cada vez com outra divisão. Isso gera as barras de erro.</translation>
    </message>
    <message>
        <source>Settings to try</source>
        <translation>Configurações a tentar</translation>
    </message>
    <message>
        <source>Seeds for each</source>
        <translation>Sementes para cada uma</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A list such as 0.1, 1, 10, or a range such as 0..1. A grid cuts a range into five values, or into nine with 0..1:9.</source>
        <translation>Uma lista como 0.1, 1, 10, ou um intervalo como 0..1. Uma grade divide um intervalo em cinco valores, ou em nove com 0..1:9.</translation>
    </message>
    <message>
        <source>Vary for %1</source>
        <translation>Variar para %1</translation>
    </message>
    <message>
        <source>%1, of the cohorts</source>
        <translation>%1, das coortes</translation>
    </message>
</context>
<context>
    <name>gv::Table</name>
    <message>
        <source>Save the table as CSV…</source>
        <translation>Salvar a tabela como CSV…</translation>
    </message>
</context>
<context>
    <name>gv::Text</name>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>The method; see the command &quot;methods&quot;.</source>
        <translation>O método; veja o comando &quot;methods&quot;.</translation>
    </message>
    <message>
        <source>A second method, run on the first one&apos;s release.</source>
        <translation>Um segundo método, executado sobre a liberação do primeiro.</translation>
    </message>
    <message>
        <source>Set a parameter; then.KEY for the second method.</source>
        <translation>Define um parâmetro; then.KEY para o segundo método.</translation>
    </message>
    <message>
        <source>Remove the texts that give the task away even under preset=paper.</source>
        <translation>Remove os textos que entregam a tarefa mesmo com preset=paper.</translation>
    </message>
    <message>
        <source>Audit twice, with different folds, and keep the graver result.</source>
        <translation>Audita duas vezes, com partições diferentes, e mantém o resultado mais grave.</translation>
    </message>
    <message>
        <source>Search only these methods.</source>
        <translation>Busca só entre estes métodos.</translation>
    </message>
    <message>
        <source>The folder for the results.</source>
        <translation>A pasta para os resultados.</translation>
    </message>
    <message>
        <source>How many threads to use; one per core by default.</source>
        <translation>Quantas threads usar; por padrão, uma por núcleo.</translation>
    </message>
    <message>
        <source>%1 belongs to no option.</source>
        <translation>%1 não pertence a nenhuma opção.</translation>
    </message>
    <message>
        <source>Usage: graphveil-cli %1 [options]</source>
        <translation>Uso: graphveil-cli %1 [opções]</translation>
    </message>
    <message>
        <source>The methods; A+B runs B on A&apos;s release.</source>
        <translation>Os métodos; A+B executa B sobre a liberação de A.</translation>
    </message>
    <message>
        <source>Vary a parameter over V1,V2 or LOW..HIGH[:STEPS]; with no values, over its whole range.</source>
        <translation>Varia um parâmetro em V1,V2 ou LOW..HIGH[:STEPS]; sem valores, em todo o seu intervalo.</translation>
    </message>
    <message>
        <source>grid (the default), random or adaptive.</source>
        <translation>grid (o padrão), random ou adaptive.</translation>
    </message>
    <message>
        <source>How many settings a random or adaptive sweep tries; 20 by default.</source>
        <translation>Quantas configurações uma varredura aleatória ou adaptativa testa; 20 por padrão.</translation>
    </message>
    <message>
        <source>How many seeds each setting gets, counted from --seed; 1 by default.</source>
        <translation>Quantas sementes cada configuração recebe, contadas a partir de --seed; 1 por padrão.</translation>
    </message>
    <message>
        <source>Run only share I of N; see the command &quot;merge&quot;.</source>
        <translation>Executa só a parte I de N; veja o comando &quot;merge&quot;.</translation>
    </message>
    <message>
        <source>Replace the ids by pseudonyms, and write their key to a second file</source>
        <translation>Substituir os ids por pseudônimos e gravar a chave em um segundo arquivo</translation>
    </message>
    <message>
        <source>The report: .pdf or .html.</source>
        <translation>O relatório: .pdf ou .html.</translation>
    </message>
    <message>
        <source>Write the variant that can go with the release.</source>
        <translation>Grava a variante que pode acompanhar a liberação.</translation>
    </message>
    <message>
        <source>The folder with the paper&apos;s data.</source>
        <translation>A pasta com os dados do artigo.</translation>
    </message>
    <message>
        <source>One run for each cell, and fewer points in the figures.</source>
        <translation>Uma execução por célula, e menos pontos nas figuras.</translation>
    </message>
    <message>
        <source>How many runs each cell gets.</source>
        <translation>Quantas execuções cada célula recebe.</translation>
    </message>
    <message>
        <source>How many runs each point of a figure gets.</source>
        <translation>Quantas execuções cada ponto de uma figura recebe.</translation>
    </message>
    <message>
        <source>The text encoder: a model&apos;s folder or hub name, or ngram.</source>
        <translation>O codificador de texto: a pasta de um modelo ou seu nome no hub, ou ngram.</translation>
    </message>
    <message>
        <source>A table with one row per person.</source>
        <translation>Uma tabela com uma linha por pessoa.</translation>
    </message>
    <message>
        <source>An edge list for the node table.</source>
        <translation>Uma lista de arestas para a tabela de nós.</translation>
    </message>
    <message>
        <source>Link similar rows instead; T lies between 0 and 1.</source>
        <translation>Em vez disso, liga linhas similares; T fica entre 0 e 1.</translation>
    </message>
    <message>
        <source>Scale these columns to [-1, 1] for --similarity.</source>
        <translation>Escala estas colunas para [-1, 1] para --similarity.</translation>
    </message>
    <message>
        <source>A graph file with node attributes.</source>
        <translation>Um arquivo de grafo com atributos de nós.</translation>
    </message>
    <message>
        <source>The built-in synthetic clinic network.</source>
        <translation>A rede sintética embutida de uma clínica.</translation>
    </message>
    <message>
        <source>The id column; &quot;&quot; for row numbers.</source>
        <translation>A coluna de id; &quot;&quot; para números de linha.</translation>
    </message>
    <message>
        <source>Leave these columns out.</source>
        <translation>Deixa estas colunas de fora.</translation>
    </message>
    <message>
        <source>Use these columns though they start as ignored.</source>
        <translation>Usa estas colunas, embora comecem como ignoradas.</translation>
    </message>
    <message>
        <source>Read these columns as categories.</source>
        <translation>Lê estas colunas como categorias.</translation>
    </message>
    <message>
        <source>Read these columns as numbers.</source>
        <translation>Lê estas colunas como números.</translation>
    </message>
    <message>
        <source>Read these columns as dates.</source>
        <translation>Lê estas colunas como datas.</translation>
    </message>
    <message>
        <source>Read these columns as free text.</source>
        <translation>Lê estas colunas como texto livre.</translation>
    </message>
    <message>
        <source>Take this value of this column as unknown.</source>
        <translation>Trata este valor desta coluna como desconhecido.</translation>
    </message>
    <message>
        <source>The node table&apos;s separator: comma, semicolon, tab, bar or space.</source>
        <translation>O separador da tabela de nós: comma, semicolon, tab, bar ou space.</translation>
    </message>
    <message>
        <source>The decimal mark: dot or comma.</source>
        <translation>O sinal decimal: dot ou comma.</translation>
    </message>
    <message>
        <source>How to read 01/02/2024: dmy or mdy.</source>
        <translation>Como ler 01/02/2024: dmy ou mdy.</translation>
    </message>
    <message>
        <source>Turn these text columns into features with the encoder.</source>
        <translation>Transforma estas colunas de texto em atributos com o codificador.</translation>
    </message>
    <message>
        <source>Leave this text of the health records out.</source>
        <translation>Deixa de fora este texto dos prontuários.</translation>
    </message>
    <message>
        <source>Keep the texts of health records that give the task away.</source>
        <translation>Mantém os textos dos prontuários que entregam a tarefa.</translation>
    </message>
    <message>
        <source>Show the method the sensitive values of only this share of the training nodes.</source>
        <translation>Mostra ao método os valores sensíveis apenas desta fração dos nós de treino.</translation>
    </message>
    <message>
        <source>The seed of the split and of training; 0 by default.</source>
        <translation>A semente da divisão e do treino; 0 por padrão.</translation>
    </message>
    <message>
        <source>--%1 was given more than once.</source>
        <translation>--%1 foi informado mais de uma vez.</translation>
    </message>
    <message>
        <source>%1 needs --%2.</source>
        <translation>%1 precisa de --%2.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not %4.</source>
        <translation>%1 deve ser um número de %2 a %3, não %4.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não %4.</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not %3.</source>
        <translation>--%1 deve ser um entre %2, não %3.</translation>
    </message>
    <message>
        <source>--%1 needs the form NAME=VALUE, not %2.</source>
        <translation>--%1 precisa da forma NAME=VALUE, não %2.</translation>
    </message>
    <message>
        <source>Give exactly one of --nodes, --graph, --records and --example.</source>
        <translation>Informe exatamente um entre --nodes, --graph, --records e --example.</translation>
    </message>
    <message>
        <source>Only --nodes takes --edges or --similarity, and not both.</source>
        <translation>Só --nodes aceita --edges ou --similarity, e não ambos.</translation>
    </message>
    <message>
        <source>--shard needs the form I/N, with I from 1 to N, not %1.</source>
        <translation>--shard precisa da forma I/N, com I de 1 a N, não %1.</translation>
    </message>
    <message>
        <source>Name the columns to hide with --sensitive.</source>
        <translation>Indique as colunas a ocultar com --sensitive.</translation>
    </message>
    <message>
        <source>Show how the data is understood.</source>
        <translation>Mostra como os dados são interpretados.</translation>
    </message>
    <message>
        <source>Try many settings, and keep the runs in a project.</source>
        <translation>Testa várias configurações e guarda as execuções em um projeto.</translation>
    </message>
    <message>
        <source>Join the shards of a sweep.</source>
        <translation>Junta as partes de uma varredura.</translation>
    </message>
    <message>
        <source>Export a release from a project.</source>
        <translation>Exporta uma liberação de um projeto.</translation>
    </message>
    <message>
        <source>Write the report on a run of a project.</source>
        <translation>Gera o relatório de uma execução de um projeto.</translation>
    </message>
    <message>
        <source>Reproduce a paper&apos;s tables and figures, and audit them.</source>
        <translation>Reproduz as tabelas e figuras de um artigo e as audita.</translation>
    </message>
    <message>
        <source>List the methods and their parameters.</source>
        <translation>Lista os métodos e seus parâmetros.</translation>
    </message>
    <message>
        <source>Usage: graphveil-cli COMMAND [options]</source>
        <translation>Uso: graphveil-cli COMANDO [opções]</translation>
    </message>
    <message>
        <source>See graphveil-cli COMMAND --help for a command&apos;s options.</source>
        <translation>Veja as opções de um comando com graphveil-cli COMANDO --help.</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Informe um comando.</translation>
    </message>
    <message>
        <source>There is no command %1.</source>
        <translation>Não existe o comando %1.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>erro: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 runs, about %4 left</source>
        <translation>%1: %2 de %3 execuções, faltam cerca de %4</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Run %1 failed: %2</source>
        <translation>A execução %1 falhou: %2</translation>
    </message>
    <message>
        <source>Every run of the sweep failed.</source>
        <translation>Todas as execuções da varredura falharam.</translation>
    </message>
    <message>
        <source>there is no run %1.</source>
        <translation>não existe a execução %1.</translation>
    </message>
    <message>
        <source>this project holds no finished run.</source>
        <translation>este projeto não contém nenhuma execução concluída.</translation>
    </message>
    <message>
        <source>The sweep has %1 runs, of which %2 are done. This should take roughly %3.</source>
        <translation>A varredura tem %1 execuções, das quais %2 estão concluídas. Isso deve levar cerca de %3.</translation>
    </message>
    <message>
        <source>Run %1 was exported to %2.</source>
        <translation>A execução %1 foi exportada para %2.</translation>
    </message>
    <message>
        <source>Its key is in %1.</source>
        <translation>Sua chave está em %1.</translation>
    </message>
    <message>
        <source>The paper must be dp-gcn or phine, not %1.</source>
        <translation>O artigo deve ser dp-gcn ou phine, não %1.</translation>
    </message>
    <message>
        <source>The tables, the report and the project are in %1.</source>
        <translation>As tabelas, o relatório e o projeto estão em %1.</translation>
    </message>
    <message>
        <source>%1 is from an earlier run. This audit does not describe it.</source>
        <translation>%1 é de uma execução anterior. Esta auditoria não o descreve.</translation>
    </message>
    <message>
        <source>AUC %1 (%2 to %3), accuracy %4 (majority %5), by %6</source>
        <translation>AUC %1 (%2 a %3), acurácia %4 (maioria %5), por %6</translation>
    </message>
    <message>
        <source>%1 people, %2 edges. Ids: %3.</source>
        <translation>%1 pessoas, %2 arestas. Ids: %3.</translation>
    </message>
    <message>
        <source>row numbers</source>
        <translation>nº da linha</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 desconh.</translation>
    </message>
    <message>
        <source>%1 texts. The conditions, by how many people have them:</source>
        <translation>%1 textos. As condições, por número de pessoas que as têm:</translation>
    </message>
    <message>
        <source>Release alone</source>
        <translation>Só a liberação</translation>
    </message>
    <message>
        <source>Release and graph</source>
        <translation>Liberação e grafo</translation>
    </message>
    <message>
        <source>Graph alone</source>
        <translation>Só o grafo</translation>
    </message>
    <message>
        <source>Task %1: AUC %2, accuracy %3 (majority %4).</source>
        <translation>Tarefa %1: AUC %2, acurácia %3 (maioria %4).</translation>
    </message>
    <message>
        <source>Or &quot;paper&quot;, for the published settings.</source>
        <translation>Ou &quot;paper&quot;, para as configurações publicadas.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>another window has it open, or its folder cannot be written.</source>
        <translation>está aberto em outra janela, ou não é possível gravar na sua pasta.</translation>
    </message>
    <message>
        <source>Makes and audits embeddings that hide a sensitive column.</source>
        <translation>Cria e audita embeddings que ocultam uma coluna sensível.</translation>
    </message>
    <message>
        <source>Open the built-in synthetic example.</source>
        <translation>Abre o exemplo sintético embutido.</translation>
    </message>
    <message>
        <source>A project, a node table and its edge list, a graph file, or a folder of health records.</source>
        <translation>Um projeto, uma tabela de nós e sua lista de arestas, um arquivo de grafo ou uma pasta de prontuários.</translation>
    </message>
    <message>
        <source>Quick audit of %1</source>
        <translation>Auditoria rápida de %1</translation>
    </message>
    <message>
        <source>Attacking %1</source>
        <translation>Atacando %1</translation>
    </message>
    <message>
        <source>The release cannot be audited: it needs one row of finite numbers for each person.</source>
        <translation>A liberação não pode ser auditada: ela precisa de uma linha de números finitos para cada pessoa.</translation>
    </message>
    <message>
        <source>Measuring utility</source>
        <translation>Medindo a utilidade</translation>
    </message>
    <message>
        <source>%1 was attacked on a random sample of %2 people per group.</source>
        <translation>O ataque a %1 usou uma amostra aleatória de %2 pessoas por grupo.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>The audit failed: the %1 attacker gave no usable guesses.</source>
        <translation>A auditoria falhou: o atacante %1 não deu palpites utilizáveis.</translation>
    </message>
    <message>
        <source>number of links</source>
        <translation>número de ligações</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>logístico</translation>
    </message>
    <message>
        <source>whitened logistic</source>
        <translation>logístico branqueado</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>quadrático</translation>
    </message>
    <message>
        <source>kNN</source>
        <translation>kNN</translation>
    </message>
    <message>
        <source>boosted trees</source>
        <translation>árvores com boosting</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>long-trained MLP</source>
        <translation>MLP de treino longo</translation>
    </message>
    <message>
        <source>ensemble</source>
        <translation>ensemble</translation>
    </message>
    <message>
        <source>GCN</source>
        <translation>GCN</translation>
    </message>
    <message>
        <source>logistic with graph</source>
        <translation>logístico com grafo</translation>
    </message>
    <message>
        <source>trees with graph</source>
        <translation>árvores com grafo</translation>
    </message>
    <message>
        <source>label propagation</source>
        <translation>propagação de rótulos</translation>
    </message>
    <message>
        <source>contact list</source>
        <translation>lista de contatos</translation>
    </message>
    <message>
        <source>neighbourhood trees</source>
        <translation>árvores de vizinhança</translation>
    </message>
    <message>
        <source>%1: %2 of %3 are %4, against %5 overall</source>
        <translation>%1: %2 de %3 são %4, contra %5 no geral</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Sem ele</translation>
    </message>
    <message>
        <source>With it</source>
        <translation>Com ele</translation>
    </message>
    <message>
        <source>Looking for proxies</source>
        <translation>Procurando proxies</translation>
    </message>
    <message>
        <source>These classes of %1 have under %2 people, too few to judge well: %3.</source>
        <translation>Estas classes de %1 têm menos de %2 pessoas, poucas demais para avaliar bem: %3.</translation>
    </message>
    <message>
        <source>%1 alone gives away the task %2 (AUC %3). If it would not be known in real use, ignore it.</source>
        <translation>%1, por si só, entrega a tarefa %2 (AUC %3). Se não for um dado conhecido no uso real, ignore-o.</translation>
    </message>
    <message>
        <source>%1 alone gives away the sensitive column %2 (AUC %3). Consider ignoring it.</source>
        <translation>%1, por si só, entrega a coluna sensível %2 (AUC %3). Considere ignorar esse dado.</translation>
    </message>
    <message>
        <source>The task %1 and %2 are so correlated that both cannot be had: the task&apos;s answer alone leaks it with AUC %3.</source>
        <translation>A tarefa %1 e %2 são tão correlacionadas que não é possível manter uma e ocultar a outra: a resposta da tarefa, por si só, a vaza com AUC %3.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>people in all</source>
        <translation>pessoas no total</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Inconclusivo</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>There is not enough memory for this data.</source>
        <translation>Não há memória suficiente para estes dados.</translation>
    </message>
    <message>
        <source>there is no column or condition %1. Conditions include %2.</source>
        <translation>não existe a coluna ou condição %1. As condições incluem %2.</translation>
    </message>
    <message>
        <source>could identify people</source>
        <translation>pode identificar pessoas</translation>
    </message>
    <message>
        <source>%1 is the id column, so it can have no other role.</source>
        <translation>%1 é a coluna de id, por isso não pode ter outro papel.</translation>
    </message>
    <message>
        <source>there is no column %1. The columns are %2.</source>
        <translation>não existe a coluna %1. As colunas são %2.</translation>
    </message>
    <message>
        <source>Clinic network (synthetic)</source>
        <translation>Rede de clínica (sintética)</translation>
    </message>
    <message>
        <source>This example is synthetic: no row is a real person.</source>
        <translation>Este exemplo é sintético: nenhuma linha é uma pessoa real.</translation>
    </message>
    <message>
        <source>A run on %1 people with %2 features needs about %3 GB of memory, and there are %4 GB. Ignore the categories that have many values.</source>
        <translation>Uma execução com %1 pessoas e %2 atributos precisa de cerca de %3 GB de memória, e há %4 GB. Ignore as categorias que têm muitos valores.</translation>
    </message>
    <message>
        <source>The column %1 has too many values for a similarity graph. Ignore it.</source>
        <translation>A coluna %1 tem valores demais para um grafo de similaridade. Ignore-a.</translation>
    </message>
    <message>
        <source>Linking similar rows</source>
        <translation>Ligando linhas similares</translation>
    </message>
    <message>
        <source>The similarity threshold must lie above 0 and below 1.</source>
        <translation>O limiar de similaridade deve ficar acima de 0 e abaixo de 1.</translation>
    </message>
    <message>
        <source>A similarity graph needs at least one column that is not ignored.</source>
        <translation>Um grafo de similaridade precisa de ao menos uma coluna não ignorada.</translation>
    </message>
    <message>
        <source>The similarity graph would have over 100 million edges. Raise the threshold.</source>
        <translation>O grafo de similaridade teria mais de 100 milhões de arestas. Aumente o limiar.</translation>
    </message>
    <message>
        <source>Choose at least one sensitive column.</source>
        <translation>Escolha ao menos uma coluna sensível.</translation>
    </message>
    <message>
        <source>The disclosed share must lie between 0 and 1.</source>
        <translation>A fração revelada deve ficar entre 0 e 1.</translation>
    </message>
    <message>
        <source>the column %1 was given two roles.</source>
        <translation>a coluna %1 recebeu dois papéis.</translation>
    </message>
    <message>
        <source>Some sensitive values are unknown. A fifth of the known ones are withheld from the method, so that the audit can judge how such people fare.</source>
        <translation>Alguns valores sensíveis são desconhecidos. Um quinto dos conhecidos não é mostrado ao método, para que a auditoria possa avaliar o que acontece com pessoas assim.</translation>
    </message>
    <message>
        <source>the column %1 has only one class, or none. A task or a sensitive column needs two or more.</source>
        <translation>a coluna %1 tem só uma classe, ou nenhuma. Uma tarefa ou coluna sensível precisa de duas ou mais.</translation>
    </message>
    <message>
        <source>the column %1 has %2 classes. A task or a sensitive column can have at most %3.</source>
        <translation>a coluna %1 tem %2 classes. Uma tarefa ou coluna sensível pode ter no máximo %3.</translation>
    </message>
    <message>
        <source>%1 is numeric, and was cut into the bins %2.</source>
        <translation>%1 é numérica e foi dividida nas faixas %2.</translation>
    </message>
    <message>
        <source>the training half of the people holds only one class of the task %1, so nothing can be learnt.</source>
        <translation>a metade de treino das pessoas contém só uma classe da tarefa %1, por isso nada pode ser aprendido.</translation>
    </message>
    <message>
        <source>the records have no text %1.</source>
        <translation>os prontuários não têm o texto %1.</translation>
    </message>
    <message>
        <source>These texts give the task away and were kept, so utility is overstated: %1.</source>
        <translation>Estes textos entregam a tarefa e foram mantidos, por isso a utilidade está superestimada: %1.</translation>
    </message>
    <message>
        <source>These texts give the task away and were removed: %1.</source>
        <translation>Estes textos entregam a tarefa e foram removidos: %1.</translation>
    </message>
    <message>
        <source>The table is large and wide, so each row was linked only among about its %1 nearest.</source>
        <translation>A tabela é grande e larga, por isso cada linha só foi ligada entre as cerca de %1 mais próximas.</translation>
    </message>
    <message>
        <source>The similarity graph is built from the sensitive columns too, as in the literature, so its edges carry them.</source>
        <translation>O grafo de similaridade é construído também com as colunas sensíveis, como na literatura, por isso suas arestas as carregam.</translation>
    </message>
    <message>
        <source>The graph has no edges, so only the columns are used.</source>
        <translation>O grafo não tem arestas, por isso só as colunas são usadas.</translation>
    </message>
    <message>
        <source>there is nothing to embed: no feature column varies, and there are no edges.</source>
        <translation>não há com o que criar um embedding: nenhuma coluna de atributo varia, e não há arestas.</translation>
    </message>
    <message>
        <source>No feature column varies, so the features describe each person&apos;s place in the graph.</source>
        <translation>Nenhuma coluna de atributo varia, por isso os atributos descrevem a posição de cada pessoa no grafo.</translation>
    </message>
    <message>
        <source>A similarity graph is for a table that has no edges.</source>
        <translation>Um grafo de similaridade serve para uma tabela sem arestas.</translation>
    </message>
    <message>
        <source>Preparing the study</source>
        <translation>Preparando o estudo</translation>
    </message>
    <message>
        <source>this is a graph file, not a table. Open it as a graph (--graph).</source>
        <translation>este é um arquivo de grafo, não uma tabela. Abra-o como grafo (--graph).</translation>
    </message>
    <message>
        <source>the column %1 holds no text to encode.</source>
        <translation>a coluna %1 não contém texto para codificar.</translation>
    </message>
    <message>
        <source>Texts were encoded by the built-in character n-gram encoder, which knows spelling but not meaning. For a sentence model, allow the download of %1 (--download).</source>
        <translation>Os textos foram codificados pelo codificador embutido de n-gramas de caracteres, que conhece a grafia, mas não o significado. Para um modelo de sentenças, permita o download de %1 (--download).</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>Vazamento</translation>
    </message>
    <message>
        <source>The worst attacker&apos;s AUC on the release alone. 0.5 is a coin toss, and 1 is certainty.</source>
        <translation>A AUC do pior atacante só com a liberação. 0.5 é cara ou coroa, e 1 é certeza.</translation>
    </message>
    <message>
        <source>Leakage with the graph</source>
        <translation>Vazamento com o grafo</translation>
    </message>
    <message>
        <source>The worst AUC of an attacker who also has the graph.</source>
        <translation>A pior AUC de um atacante que também tem o grafo.</translation>
    </message>
    <message>
        <source>Attacker&apos;s accuracy</source>
        <translation>Acurácia do atacante</translation>
    </message>
    <message>
        <source>The share that the worst attacker guesses right. It says little if one class is large.</source>
        <translation>A fração que o pior atacante acerta. Diz pouco se uma classe for grande.</translation>
    </message>
    <message>
        <source>Task AUC</source>
        <translation>AUC tarefa</translation>
    </message>
    <message>
        <source>How well a model on the release does the task. 0.5 is a coin toss, and 1 is perfect.</source>
        <translation>O desempenho, na tarefa, de um modelo que usa a liberação. 0.5 é cara ou coroa, e 1 é perfeito.</translation>
    </message>
    <message>
        <source>Task accuracy</source>
        <translation>Acurácia tarefa</translation>
    </message>
    <message>
        <source>The share of people whose task class is guessed right.</source>
        <translation>A fração das pessoas cuja classe na tarefa é prevista corretamente.</translation>
    </message>
    <message>
        <source>Task F1</source>
        <translation>F1 tarefa</translation>
    </message>
    <message>
        <source>The task&apos;s F1 score, with every class counting alike.</source>
        <translation>A medida F1 da tarefa, com o mesmo peso para todas as classes.</translation>
    </message>
    <message>
        <source>Features kept</source>
        <translation>Atrib. mantidos</translation>
    </message>
    <message>
        <source>The share of the features&apos; variance that can be recovered from the release.</source>
        <translation>A fração da variância dos atributos que pode ser recuperada da liberação.</translation>
    </message>
    <message>
        <source>Link AUC</source>
        <translation>AUC ligações</translation>
    </message>
    <message>
        <source>How well the release tells linked people from unlinked ones.</source>
        <translation>Quão bem a liberação distingue pessoas ligadas das não ligadas.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>The time that training and the audit took.</source>
        <translation>O tempo gasto no treino e na auditoria.</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Execução %1: %2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>Provisória</translation>
    </message>
    <message>
        <source>Trying %1</source>
        <translation>Testando %1</translation>
    </message>
    <message>
        <source>An adaptive sweep learns from all its runs, so it cannot be cut into shards.</source>
        <translation>Uma varredura adaptativa aprende com todas as suas execuções, por isso não pode ser dividida em partes.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Choose at least one method.</source>
        <translation>Escolha ao menos um método.</translation>
    </message>
    <message>
        <source>The parameter %1 was given more than once.</source>
        <translation>O parâmetro %1 foi informado mais de uma vez.</translation>
    </message>
    <message>
        <source>%1 has no parameter %2. It has: %3.</source>
        <translation>%1 não tem o parâmetro %2. Seus parâmetros: %3.</translation>
    </message>
    <message>
        <source>A sweep needs at least one seed and one setting.</source>
        <translation>Uma varredura precisa de ao menos uma semente e uma configuração.</translation>
    </message>
    <message>
        <source>A random or adaptive sweep needs a parameter to vary.</source>
        <translation>Uma varredura aleatória ou adaptativa precisa de um parâmetro para variar.</translation>
    </message>
    <message>
        <source>At most two methods can be chained.</source>
        <translation>No máximo dois métodos podem ser encadeados.</translation>
    </message>
    <message>
        <source>A sweep can have at most %1 runs.</source>
        <translation>Uma varredura pode ter no máximo %1 execuções.</translation>
    </message>
    <message>
        <source>The share of the training people whose sensitive values the method sees.</source>
        <translation>A fração das pessoas de treino cujos valores sensíveis o método vê.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lendo %1</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short.</source>
        <translation>os dados gzip estão corrompidos ou truncados.</translation>
    </message>
    <message>
        <source>a file of this format can hold at most 1 GiB.</source>
        <translation>um arquivo deste formato pode conter no máximo 1 GiB.</translation>
    </message>
    <message>
        <source>the file holds more than the limit of 32 GiB.</source>
        <translation>o arquivo excede o limite de 32 GiB.</translation>
    </message>
    <message>
        <source>the data unpacks to over %1 times its size. If it is genuine, save it uncompressed.</source>
        <translation>descompactados, os dados passam de %1 vezes o seu tamanho. Se forem legítimos, salve-os sem compactação.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>este arquivo não existe.</translation>
    </message>
    <message>
        <source>this is a folder, but a file is needed.</source>
        <translation>isto é uma pasta, mas é necessário um arquivo.</translation>
    </message>
    <message>
        <source>you have no permission to read this file.</source>
        <translation>você não tem permissão para ler este arquivo.</translation>
    </message>
    <message>
        <source>in the column %1, %2</source>
        <translation>na coluna %1, %2</translation>
    </message>
    <message>
        <source>%1 could hold a decimal mark or a thousands mark. It was read as %2; set the decimal mark (--decimal) if that is wrong.</source>
        <translation>%1 pode conter um sinal decimal ou um separador de milhar. Foi lido como %2; defina o sinal decimal (--decimal) se estiver errado.</translation>
    </message>
    <message>
        <source>%1 is unlike the other values, so they were all read as categories. Mark it as unknown (--unknown) if it is.</source>
        <translation>%1 difere dos outros valores, por isso todos foram lidos como categorias. Marque-o como desconhecido (--unknown) se for o caso.</translation>
    </message>
    <message>
        <source>%1 is not a number. Such cells (%2) were read as unknown.</source>
        <translation>%1 não é um número. Células assim (%2) foram lidas como desconhecidas.</translation>
    </message>
    <message>
        <source>%1 is infinite. Such cells (%2) were read as unknown.</source>
        <translation>%1 é infinito. Células assim (%2) foram lidas como desconhecidas.</translation>
    </message>
    <message>
        <source>%1 could be day first or month first. It was read day first; set the date order (--dates) if that is wrong.</source>
        <translation>%1 pode começar pelo dia ou pelo mês. Foi lido com o dia antes; defina a ordem das datas (--dates) se estiver errado.</translation>
    </message>
    <message>
        <source>%1 is not a date. Such cells (%2) were read as unknown.</source>
        <translation>%1 não é uma data. Células assim (%2) foram lidas como desconhecidas.</translation>
    </message>
    <message>
        <source>Reading the columns</source>
        <translation>Lendo as colunas</translation>
    </message>
    <message>
        <source>These columns could identify people, so they start as ignored: %1.</source>
        <translation>Estas colunas podem identificar pessoas, por isso começam como ignoradas: %1.</translation>
    </message>
    <message>
        <source>the row has more than the limit of %1 columns.</source>
        <translation>a linha excede o limite de %1 colunas.</translation>
    </message>
    <message>
        <source>a quote opens here and is not properly closed.</source>
        <translation>aspas são abertas aqui e não são fechadas corretamente.</translation>
    </message>
    <message>
        <source>text follows a closing quote. Write a quote inside a cell as two quotes.</source>
        <translation>há texto depois das aspas de fechamento. Dentro de uma célula, escreva as aspas duas vezes.</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 edges.</source>
        <translation>o limite de %1 arestas foi excedido.</translation>
    </message>
    <message>
        <source>an edge from %1 to itself.</source>
        <translation>uma aresta de %1 para si mesmo.</translation>
    </message>
    <message>
        <source>an edge to the unknown node %1.</source>
        <translation>uma aresta para o nó desconhecido %1.</translation>
    </message>
    <message>
        <source>the edges seem to count rows from 0, but the table&apos;s ids count from 1. If so, use row numbers as ids (--id &quot;&quot;).</source>
        <translation>as arestas parecem contar as linhas a partir de 0, mas os ids da tabela começam em 1. Nesse caso, use os números de linha como ids (--id &quot;&quot;).</translation>
    </message>
    <message>
        <source>self-loops were dropped (%1), at %2.</source>
        <translation>laços foram descartados (%1), em %2.</translation>
    </message>
    <message>
        <source>edges to unknown nodes were dropped (%1 of %2): %3.</source>
        <translation>arestas para nós desconhecidos foram descartadas (%1 de %2): %3.</translation>
    </message>
    <message>
        <source>%1 holds no edges.</source>
        <translation>%1 não contém arestas.</translation>
    </message>
    <message>
        <source>taken as the header, as it names no known node.</source>
        <translation>tratada como cabeçalho, pois não cita nenhum nó conhecido.</translation>
    </message>
    <message>
        <source>an edge needs two node ids.</source>
        <translation>uma aresta precisa de dois ids de nós.</translation>
    </message>
    <message>
        <source>cell %1 holds %2, but an embedding needs a finite number everywhere: no NaN and no gap.</source>
        <translation>a célula %1 contém %2, mas um embedding precisa de um número finito em todas as posições: sem NaN e sem lacunas.</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the first has %2.</source>
        <translation>a linha tem %1 células, mas a primeira tem %2.</translation>
    </message>
    <message>
        <source>%1 rows are announced, but %2 follow.</source>
        <translation>%1 linhas são declaradas, mas há %2.</translation>
    </message>
    <message>
        <source>there are %1 rows of labels for %2 vectors.</source>
        <translation>há %1 linhas de rótulos para %2 vetores.</translation>
    </message>
    <message>
        <source>the id is missing.</source>
        <translation>falta o id.</translation>
    </message>
    <message>
        <source>the id %1 is not in the data, whose ids look like %2.</source>
        <translation>o id %1 não está nos dados, cujos ids são como %2.</translation>
    </message>
    <message>
        <source>the id %1 is repeated from line %2.</source>
        <translation>o id %1 já aparece na linha %2.</translation>
    </message>
    <message>
        <source>the file holds no vectors.</source>
        <translation>o arquivo não contém vetores.</translation>
    </message>
    <message>
        <source>there are %1 rows for %2 people. A file with no ids needs one row for each, in the node table&apos;s order.</source>
        <translation>há %1 linhas para %2 pessoas. Um arquivo sem ids precisa de uma linha para cada uma, na ordem da tabela de nós.</translation>
    </message>
    <message>
        <source>%1 has no ids, so its rows were matched to the node table in order. If their order differs, this audit is void.</source>
        <translation>%1 não tem ids, por isso suas linhas foram associadas à tabela de nós pela ordem. Se a ordem for diferente, esta auditoria é inválida.</translation>
    </message>
    <message>
        <source>the graph changes over time. Every node and edge that ever exists was read.</source>
        <translation>o grafo muda com o tempo. Foram lidos todos os nós e arestas que existem em algum momento.</translation>
    </message>
    <message>
        <source>the attribute %1 changes over time. Export one moment of the graph.</source>
        <translation>o atributo %1 muda com o tempo. Exporte um único momento do grafo.</translation>
    </message>
    <message>
        <source>the file holds more than one graph. Save each in a file of its own.</source>
        <translation>o arquivo contém mais de um grafo. Salve cada um em um arquivo próprio.</translation>
    </message>
    <message>
        <source>%1: these attributes were passed over, as they are nested lists: %2.</source>
        <translation>%1: estes atributos foram desconsiderados, pois são listas aninhadas: %2.</translation>
    </message>
    <message>
        <source>the data is nested deeper than the limit of %1.</source>
        <translation>o aninhamento dos dados excede o limite de %1.</translation>
    </message>
    <message>
        <source>a GML key should stand here, not %1.</source>
        <translation>aqui deveria haver uma chave GML, não %1.</translation>
    </message>
    <message>
        <source>the GML is cut short: a value or a closing bracket is missing.</source>
        <translation>o GML está truncado: falta um valor ou um colchete de fechamento.</translation>
    </message>
    <message>
        <source>These columns only describe a drawing, so they start as ignored: %1.</source>
        <translation>Estas colunas só descrevem um desenho, por isso começam como ignoradas: %1.</translation>
    </message>
    <message>
        <source>a node has no id.</source>
        <translation>um nó não tem id.</translation>
    </message>
    <message>
        <source>%1 nodes are announced, but the file is far too short to describe them.</source>
        <translation>%1 nós são declarados, mas o arquivo é curto demais para descrevê-los.</translation>
    </message>
    <message>
        <source>the adjacency matrix holds NaN in row %1, column %2, counted from 1. Put 0 where there is no edge.</source>
        <translation>a matriz de adjacência contém NaN na linha %1, coluna %2, contando a partir de 1. Coloque 0 onde não houver aresta.</translation>
    </message>
    <message>
        <source>some nodes hold other nodes. They were read as people too.</source>
        <translation>alguns nós contêm outros nós. Eles também foram lidos como pessoas.</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1 não é um número inteiro de %2 a %3.</translation>
    </message>
    <message>
        <source>the attributes are too sparse to form a table: fewer than 1 cell in 100 has a value of its own.</source>
        <translation>os atributos são esparsos demais para formar uma tabela: menos de 1 célula em 100 tem valor próprio.</translation>
    </message>
    <message>
        <source>no attribute %1 gives each node an id of its own.</source>
        <translation>nenhum atributo %1 dá a cada nó um id próprio.</translation>
    </message>
    <message>
        <source>two different nodes have the same key.</source>
        <translation>dois nós diferentes têm a mesma chave.</translation>
    </message>
    <message>
        <source>this XML is neither GraphML nor GEXF.</source>
        <translation>este XML não é GraphML nem GEXF.</translation>
    </message>
    <message>
        <source>this is not GraphML, GEXF, GML, Pajek or node-link JSON. Open a table as nodes, and an edge list as edges.</source>
        <translation>isto não é GraphML, GEXF, GML, Pajek nem JSON node-link. Abra uma tabela como nós e uma lista de arestas como arestas.</translation>
    </message>
    <message>
        <source>the matrix has %1 rows, but the node table has %2.</source>
        <translation>a matriz tem %1 linhas, mas a tabela de nós tem %2.</translation>
    </message>
    <message>
        <source>hyperedges, and graphs kept in other files, cannot be read.</source>
        <translation>não é possível ler hiperarestas nem grafos guardados em outros arquivos.</translation>
    </message>
    <message>
        <source>there is no square adjacency matrix named A, adj or network.</source>
        <translation>não há matriz de adjacência quadrada chamada A, adj ou network.</translation>
    </message>
    <message>
        <source>%1: these arrays were passed over, as they are no plain array with a row per node: %2.</source>
        <translation>%1: estes arrays foram desconsiderados, pois não são arrays simples com uma linha por nó: %2.</translation>
    </message>
    <message>
        <source>this is not a MATLAB file, or it is damaged or cut short.</source>
        <translation>este não é um arquivo MATLAB, ou está corrompido ou truncado.</translation>
    </message>
    <message>
        <source>the variable at byte %1 is damaged or cut short.</source>
        <translation>a variável no byte %1 está corrompida ou truncada.</translation>
    </message>
    <message>
        <source>this is not a MATLAB file.</source>
        <translation>este não é um arquivo MATLAB.</translation>
    </message>
    <message>
        <source>this is not the header of a real Matrix Market matrix.</source>
        <translation>este não é o cabeçalho de uma matriz Matrix Market real.</translation>
    </message>
    <message>
        <source>the size of a square matrix should stand here.</source>
        <translation>aqui deveria estar o tamanho de uma matriz quadrada.</translation>
    </message>
    <message>
        <source>there are more entries than the header announces.</source>
        <translation>há mais entradas do que o cabeçalho declara.</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 não é um número.</translation>
    </message>
    <message>
        <source>the file is cut short: it has fewer entries than the header announces.</source>
        <translation>o arquivo está truncado: tem menos entradas do que o cabeçalho declara.</translation>
    </message>
    <message>
        <source>an entry needs a row and a column.</source>
        <translation>uma entrada precisa de uma linha e uma coluna.</translation>
    </message>
    <message>
        <source>a matrix in the array layout has one number on each line.</source>
        <translation>uma matriz no formato array tem um número em cada linha.</translation>
    </message>
    <message>
        <source>this is not node-link JSON: it needs a list &quot;nodes&quot; and a list &quot;links&quot; or &quot;edges&quot;.</source>
        <translation>isto não é JSON node-link: são necessárias uma lista &quot;nodes&quot; e uma lista &quot;links&quot; ou &quot;edges&quot;.</translation>
    </message>
    <message>
        <source>the array %1 is missing.</source>
        <translation>falta o array %1.</translation>
    </message>
    <message>
        <source>the arrays of a sparse matrix do not fit each other.</source>
        <translation>os arrays de uma matriz esparsa não são compatíveis entre si.</translation>
    </message>
    <message>
        <source>the sparse matrix %1 must have a row per node, in the CSR, CSC or COO layout.</source>
        <translation>a matriz esparsa %1 deve ter uma linha por nó, no formato CSR, CSC ou COO.</translation>
    </message>
    <message>
        <source>the adjacency matrix is not square.</source>
        <translation>a matriz de adjacência não é quadrada.</translation>
    </message>
    <message>
        <source>no graph was found among the arrays %1. Name one edge_index, edges or adj, or save a SciPy sparse matrix.</source>
        <translation>nenhum grafo foi encontrado entre os arrays %1. Dê a um deles o nome edge_index, edges ou adj, ou salve uma matriz esparsa do SciPy.</translation>
    </message>
    <message>
        <source>the edge array must have two rows or two columns.</source>
        <translation>o array de arestas deve ter duas linhas ou duas colunas.</translation>
    </message>
    <message>
        <source>the edges seem to count nodes from 1, as %1 has %2 rows. Count them from 0.</source>
        <translation>as arestas parecem contar os nós a partir de 1, pois %1 tem %2 linhas. Conte-os a partir de 0.</translation>
    </message>
    <message>
        <source>a Pajek file must start with *Vertices.</source>
        <translation>um arquivo Pajek deve começar com *Vertices.</translation>
    </message>
    <message>
        <source>the section before this line has too few values.</source>
        <translation>a seção antes desta linha não tem valores suficientes.</translation>
    </message>
    <message>
        <source>this section has %1 vertices, but an earlier one has %2.</source>
        <translation>esta seção tem %1 vértices, mas uma anterior tem %2.</translation>
    </message>
    <message>
        <source>the section %1 cannot be read.</source>
        <translation>não é possível ler a seção %1.</translation>
    </message>
    <message>
        <source>the vertex %1 is described twice.</source>
        <translation>o vértice %1 é descrito duas vezes.</translation>
    </message>
    <message>
        <source>%1 is not a number, or lies outside the matrix.</source>
        <translation>%1 não é um número, ou está fora da matriz.</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short (%1).</source>
        <translation>o JSON está corrompido ou truncado (%1).</translation>
    </message>
    <message>
        <source>this is not a text file: it holds a zero byte.</source>
        <translation>este não é um arquivo de texto: contém um byte nulo.</translation>
    </message>
    <message>
        <source>the line is longer than the limit of 16 MiB.</source>
        <translation>a linha excede o limite de 16 MiB.</translation>
    </message>
    <message>
        <source>the id, in the column %1, is empty.</source>
        <translation>o id, na coluna %1, está vazio.</translation>
    </message>
    <message>
        <source>two different nodes have the id %1.</source>
        <translation>dois nós diferentes têm o id %1.</translation>
    </message>
    <message>
        <source>a repeat of the row of %1.</source>
        <translation>uma repetição da linha de %1.</translation>
    </message>
    <message>
        <source>%1: repeated rows were dropped (%2): %3.</source>
        <translation>%1: linhas repetidas foram descartadas (%2): %3.</translation>
    </message>
    <message>
        <source>the file describes no one: it has no rows or nodes.</source>
        <translation>o arquivo não descreve ninguém: não tem linhas nem nós.</translation>
    </message>
    <message>
        <source>the array is cut short: it should hold %1 values, but holds %2.</source>
        <translation>o array está truncado: deveria conter %1 valores, mas contém %2.</translation>
    </message>
    <message>
        <source>this is not a NumPy array of format version 1 to 3.</source>
        <translation>este não é um array NumPy com formato da versão 1 a 3.</translation>
    </message>
    <message>
        <source>the array&apos;s header is damaged.</source>
        <translation>o cabeçalho do array está corrompido.</translation>
    </message>
    <message>
        <source>the array must have one or two dimensions.</source>
        <translation>o array deve ter uma ou duas dimensões.</translation>
    </message>
    <message>
        <source>the array holds neither plain numbers nor strings. Python objects are never unpickled.</source>
        <translation>o array não contém números simples nem strings. Objetos Python (pickle) nunca são desserializados.</translation>
    </message>
    <message>
        <source>the array holds strings where numbers are needed.</source>
        <translation>o array contém strings onde são necessários números.</translation>
    </message>
    <message>
        <source>the table is past the limits of %1 rows, %2 columns or %3 cells.</source>
        <translation>a tabela excede os limites de %1 linhas, %2 colunas ou %3 células.</translation>
    </message>
    <message>
        <source>this is not an Excel workbook: it lacks %1.</source>
        <translation>esta não é uma pasta de trabalho do Excel: falta %1.</translation>
    </message>
    <message>
        <source>%1: of the sheets %2, only the first was read.</source>
        <translation>%1: das planilhas %2, só a primeira foi lida.</translation>
    </message>
    <message>
        <source>a formula has no saved value. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>uma fórmula não tem valor salvo. Abra a pasta de trabalho em um programa de planilhas e salve-a novamente.</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell points to a text that is not there.</source>
        <translation>a pasta de trabalho está corrompida: uma célula aponta para um texto que não existe.</translation>
    </message>
    <message>
        <source>More were left out than can be listed.</source>
        <translation>Há mais omissões do que é possível listar.</translation>
    </message>
    <message>
        <source>a title or comment was passed over.</source>
        <translation>um título ou comentário foi desconsiderado.</translation>
    </message>
    <message>
        <source>the file holds no table.</source>
        <translation>o arquivo não contém nenhuma tabela.</translation>
    </message>
    <message>
        <source>a comment was passed over.</source>
        <translation>um comentário foi desconsiderado.</translation>
    </message>
    <message>
        <source>a repeat of the header was passed over.</source>
        <translation>uma repetição do cabeçalho foi desconsiderada.</translation>
    </message>
    <message>
        <source>a closing row of totals was passed over.</source>
        <translation>uma linha final de totais foi desconsiderada.</translation>
    </message>
    <message>
        <source>the XML declares entities, which are never expanded.</source>
        <translation>o XML declara entidades, que nunca são expandidas.</translation>
    </message>
    <message>
        <source>the XML is damaged or cut short (%1).</source>
        <translation>o XML está corrompido ou truncado (%1).</translation>
    </message>
    <message>
        <source>this is not a whole zip archive, as a file of this kind must be (%1).</source>
        <translation>este não é um zip completo, como um arquivo deste tipo deve ser (%1).</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validação</translation>
    </message>
    <message>
        <source>Training diverged: the loss %1 overflowed in epoch %2. Lower the learning rate or that loss&apos;s weight.</source>
        <translation>O treino divergiu: a perda %1 estourou na época %2. Reduza a taxa de aprendizado ou o peso dessa perda.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Priori</translation>
    </message>
    <message>
        <source>The sensitive values cannot be inferred unless two or more classes are disclosed.</source>
        <translation>Os valores sensíveis só podem ser inferidos se duas ou mais classes forem reveladas.</translation>
    </message>
    <message>
        <source>The sensitive values, disclosed or inferred, were among the features.</source>
        <translation>Os valores sensíveis, revelados ou inferidos, estavam entre os atributos.</translation>
    </message>
    <message>
        <source>Use the sensitive values</source>
        <translation>Usar valores sensíveis</translation>
    </message>
    <message>
        <source>At 1, unknown sensitive values are inferred and all become features, as for DP-GCN&apos;s baselines.</source>
        <translation>Em 1, os valores sensíveis desconhecidos são inferidos e todos viram atributos, como nas linhas de base do DP-GCN.</translation>
    </message>
    <message>
        <source>Sensitive fit</source>
        <translation>Ajuste sensível</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>The &quot;DP&quot; of DP-GCN is not differential privacy, and gives no such guarantee.</source>
        <translation>O &quot;DP&quot; de DP-GCN não é privacidade diferencial e não dá nenhuma garantia desse tipo.</translation>
    </message>
    <message>
        <source>DP-GCN</source>
        <translation>DP-GCN</translation>
    </message>
    <message>
        <source>Learns the directions that predict the sensitive column, and releases the features at right angles to them. It hinders linear attackers only. &quot;DP&quot; is not differential privacy.</source>
        <translation>Aprende as direções que preveem a coluna sensível e libera os atributos em ângulo reto com elas. Só atrapalha atacantes lineares. &quot;DP&quot; não é privacidade diferencial.</translation>
    </message>
    <message>
        <source>α  Find the sensitive part</source>
        <translation>α  Achar a parte sensível</translation>
    </message>
    <message>
        <source>How closely the sensitive directions are fitted.</source>
        <translation>Com que precisão as direções sensíveis são ajustadas.</translation>
    </message>
    <message>
        <source>β  Remove it</source>
        <translation>β  Removê-la</translation>
    </message>
    <message>
        <source>How strictly the release avoids those directions.</source>
        <translation>Com que rigor a liberação evita essas direções.</translation>
    </message>
    <message>
        <source>γ  Keep the task</source>
        <translation>γ  Manter a tarefa</translation>
    </message>
    <message>
        <source>How much the task shapes the release.</source>
        <translation>O quanto a tarefa molda a liberação.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruído</translation>
    </message>
    <message>
        <source>Drowns the directions that were shrunk, so that they cannot be scaled up again.</source>
        <translation>Abafa as direções que foram encolhidas, para que não possam ser ampliadas de novo.</translation>
    </message>
    <message>
        <source>GCN (no protection)</source>
        <translation>GCN (sem proteção)</translation>
    </message>
    <message>
        <source>The hidden layer of a graph convolutional network that is trained for the task.</source>
        <translation>A camada oculta de uma rede convolucional de grafos treinada para a tarefa.</translation>
    </message>
    <message>
        <source>kNN-HN (no protection)</source>
        <translation>kNN-HN (sem proteção)</translation>
    </message>
    <message>
        <source>PHINE&apos;s first stage alone: vectors spread over the network.</source>
        <translation>Só a primeira etapa do PHINE: vetores propagados pela rede.</translation>
    </message>
    <message>
        <source>LA-GCN (no protection)</source>
        <translation>LA-GCN (sem proteção)</translation>
    </message>
    <message>
        <source>A GCN that learns how much of each neighbour&apos;s features to let through (Zhang and Lu 2020).</source>
        <translation>Uma GCN que aprende quanto dos atributos de cada vizinho deixar passar (Zhang e Lu 2020).</translation>
    </message>
    <message>
        <source>LEACE</source>
        <translation>LEACE</translation>
    </message>
    <message>
        <source>The least change to the features that leaves them uncorrelated with the disclosed sensitive values (Belrose et al. 2023). It hinders linear attackers only.</source>
        <translation>A menor alteração nos atributos que os deixa sem correlação com os valores sensíveis revelados (Belrose et al. 2023). Só atrapalha atacantes lineares.</translation>
    </message>
    <message>
        <source>%1 needs a task. Choose one, or use another method.</source>
        <translation>%1 precisa de uma tarefa. Escolha uma, ou use outro método.</translation>
    </message>
    <message>
        <source>preset must be &quot;default&quot; or &quot;paper&quot;, not %1.</source>
        <translation>preset deve ser &quot;default&quot; ou &quot;paper&quot;, não %1.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>%1 cannot learn what to hide: it must be shown two or more classes of each sensitive column. Disclose more values.</source>
        <translation>%1 não consegue aprender o que ocultar: precisa ver duas ou mais classes de cada coluna sensível. Revele mais valores.</translation>
    </message>
    <message>
        <source>Training diverged. Lower the learning rate or the loss weights.</source>
        <translation>O treino divergiu. Reduza a taxa de aprendizado ou os pesos das perdas.</translation>
    </message>
    <message>
        <source>Nothing was left to release once the sensitive columns were hidden.</source>
        <translation>Não sobrou nada para liberar depois que as colunas sensíveis foram ocultadas.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>How many passes training makes over the graph.</source>
        <translation>Quantas passadas o treino faz pelo grafo.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taxa de aprend.</translation>
    </message>
    <message>
        <source>The size of each training step.</source>
        <translation>O tamanho de cada passo do treino.</translation>
    </message>
    <message>
        <source>Hidden width</source>
        <translation>Largura oculta</translation>
    </message>
    <message>
        <source>The number of units in the GCN&apos;s hidden layer.</source>
        <translation>O número de unidades na camada oculta da GCN.</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The share of hidden units left out of each step, against overfitting.</source>
        <translation>A fração de unidades ocultas deixadas de fora em cada passo, contra o sobreajuste.</translation>
    </message>
    <message>
        <source>PHINE</source>
        <translation>PHINE</translation>
    </message>
    <message>
        <source>Spreads text vectors over the network, then trains a graph autoencoder against an attacker (de Oliveira et al. 2021).</source>
        <translation>Propaga vetores de texto pela rede e depois treina um autoencoder de grafos contra um atacante (de Oliveira et al. 2021).</translation>
    </message>
    <message>
        <source>Attacker weight</source>
        <translation>Peso do atacante</translation>
    </message>
    <message>
        <source>How hard the embedding works to fool the built-in attacker.</source>
        <translation>O quanto o embedding se esforça para enganar o atacante embutido.</translation>
    </message>
    <message>
        <source>Utility weight</source>
        <translation>Peso da utilidade</translation>
    </message>
    <message>
        <source>How much the embedding is shaped for the task.</source>
        <translation>O quanto o embedding é moldado para a tarefa.</translation>
    </message>
    <message>
        <source>Link weight</source>
        <translation>Peso das ligações</translation>
    </message>
    <message>
        <source>How well the embedding must give back the network.</source>
        <translation>Quão bem o embedding deve reconstruir a rede.</translation>
    </message>
    <message>
        <source>Prior weight</source>
        <translation>Peso da priori</translation>
    </message>
    <message>
        <source>How closely the codes must follow a Gaussian.</source>
        <translation>Quão de perto os códigos devem seguir uma gaussiana.</translation>
    </message>
    <message>
        <source>Noise on the codes, so that the secret cannot hide in faint directions.</source>
        <translation>Ruído nos códigos, para que o segredo não possa se esconder em direções fracas.</translation>
    </message>
    <message>
        <source>Raw features (no protection)</source>
        <translation>Atributos brutos (sem proteção)</translation>
    </message>
    <message>
        <source>The encoded feature columns. It shows what leaks if the sensitive column is merely left out.</source>
        <translation>As colunas de atributos codificadas. Mostra o que vaza se a coluna sensível for apenas deixada de fora.</translation>
    </message>
    <message>
        <source>There is no method %1. The methods are: %2.</source>
        <translation>Não existe o método %1. Os métodos são: %2.</translation>
    </message>
    <message>
        <source>μ  Keep own vectors</source>
        <translation>μ  Manter seus vetores</translation>
    </message>
    <message>
        <source>How firmly a text or a node keeps its own vector against its neighbours&apos;.</source>
        <translation>Com que firmeza um texto ou nó mantém seu próprio vetor diante dos vetores dos vizinhos.</translation>
    </message>
    <message>
        <source>Robust GCN (no protection)</source>
        <translation>Robust GCN (sem proteção)</translation>
    </message>
    <message>
        <source>A GCN with Gaussian hidden states, in which uncertain neighbours count less (Zhu et al. 2019).</source>
        <translation>Uma GCN com estados ocultos gaussianos, em que vizinhos incertos contam menos (Zhu et al. 2019).</translation>
    </message>
    <message>
        <source>Sanitised graph</source>
        <translation>Grafo sanitizado</translation>
    </message>
    <message>
        <source>PHINE&apos;s baseline: removes links at random, then trains the same autoencoder with no attacker.</source>
        <translation>A linha de base do PHINE: remove ligações ao acaso e depois treina o mesmo autoencoder sem atacante.</translation>
    </message>
    <message>
        <source>Links removed</source>
        <translation>Ligações removidas</translation>
    </message>
    <message>
        <source>The share of the links that is removed.</source>
        <translation>A fração das ligações que é removida.</translation>
    </message>
    <message>
        <source>Simplified GCN (no protection)</source>
        <translation>Simplified GCN (sem proteção)</translation>
    </message>
    <message>
        <source>The features, averaged twice over each person&apos;s neighbours (Wu et al. 2019).</source>
        <translation>Os atributos, com a média tirada duas vezes sobre os vizinhos de cada pessoa (Wu et al. 2019).</translation>
    </message>
    <message>
        <source>Learning the task</source>
        <translation>Aprendendo a tarefa</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>it could not be opened: %1.</source>
        <translation>não foi possível abrir: %1.</translation>
    </message>
    <message>
        <source>this is not a Graphveil project, or its header is damaged. It was left as it is.</source>
        <translation>este não é um projeto do Graphveil, ou seu cabeçalho está corrompido. Ele não foi alterado.</translation>
    </message>
    <message>
        <source>a newer Graphveil wrote this project, in format %1; this one reads up to %2. It was left as it is.</source>
        <translation>um Graphveil mais novo gravou este projeto, no formato %1; este lê até o %2. O projeto não foi alterado.</translation>
    </message>
    <message>
        <source>the project file is gone. Was it moved or deleted?</source>
        <translation>o arquivo do projeto sumiu. Ele foi movido ou excluído?</translation>
    </message>
    <message>
        <source>it could not be written: %1.</source>
        <translation>não foi possível gravar: %1.</translation>
    </message>
    <message>
        <source>the project is damaged (%1). It was left as it is.</source>
        <translation>o projeto está corrompido (%1). Ele não foi alterado.</translation>
    </message>
    <message>
        <source>the project could not be read or written: %1. The runs saved so far are intact.</source>
        <translation>não foi possível ler ou gravar o projeto: %1. As execuções salvas até agora estão intactas.</translation>
    </message>
    <message>
        <source>a wrong checksum in %1</source>
        <translation>uma soma de verificação errada em %1</translation>
    </message>
    <message>
        <source>This run has only a provisional audit. Only a fully audited release can be exported.</source>
        <translation>Esta execução tem só uma auditoria provisória. Só uma liberação com auditoria completa pode ser exportada.</translation>
    </message>
    <message>
        <source>the results would replace this input. Choose another folder for them.</source>
        <translation>os resultados substituiriam esta entrada. Escolha outra pasta para eles.</translation>
    </message>
    <message>
        <source>this is a file, but a folder is needed.</source>
        <translation>isto é um arquivo, mas é necessária uma pasta.</translation>
    </message>
    <message>
        <source>you have no permission to write in this folder.</source>
        <translation>você não tem permissão para gravar nesta pasta.</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>Verificando o projeto</translation>
    </message>
    <message>
        <source>%1 must end in one of: %2.</source>
        <translation>%1 deve terminar em um destes: %2.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>this project holds no sweep.</source>
        <translation>este projeto não contém nenhuma varredura.</translation>
    </message>
    <message>
        <source>its data or its sweep differs from that of %1.</source>
        <translation>seus dados ou sua varredura diferem dos de %1.</translation>
    </message>
    <message>
        <source>%1 of the sweep&apos;s %2 runs are in no shard: %3. Name every shard, and run the unfinished ones again.</source>
        <translation>%1 das %2 execuções da varredura não estão em nenhuma parte: %3. Informe todas as partes e execute de novo as não concluídas.</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>Mesclando</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Buscando vizinhos</translation>
    </message>
    <message>
        <source>It uses the first %1 principal components.</source>
        <translation>Usa os primeiros %1 componentes principais.</translation>
    </message>
    <message>
        <source>Neighbours are approximate.</source>
        <translation>Os vizinhos são aproximados.</translation>
    </message>
    <message>
        <source>A sample of %1 people is shown.</source>
        <translation>Uma amostra de %1 pessoas é mostrada.</translation>
    </message>
    <message>
        <source>A sample of %1 people was laid out; the rest stand beside their nearest in it.</source>
        <translation>Uma amostra de %1 pessoas foi posicionada; as demais ficam ao lado da mais próxima na amostra.</translation>
    </message>
    <message>
        <source>Too few values are known to train an attacker.</source>
        <translation>Não há valores conhecidos suficientes para treinar um atacante.</translation>
    </message>
    <message>
        <source>The attackers learnt from a sample of %1 people.</source>
        <translation>Os atacantes aprenderam com uma amostra de %1 pessoas.</translation>
    </message>
    <message>
        <source>Attacker&apos;s view</source>
        <translation>Visão do atacante</translation>
    </message>
    <message>
        <source>Across: a linear attacker&apos;s opinion. Upward: that of boosted trees. Both are out of sample.</source>
        <translation>Horizontal: a opinião de um atacante linear. Vertical: a de árvores com boosting. Ambas são fora da amostra.</translation>
    </message>
    <message>
        <source>The two directions in which people differ most.</source>
        <translation>As duas direções em que as pessoas mais diferem.</translation>
    </message>
    <message>
        <source>Similar people lie close together; long distances mean little.</source>
        <translation>Pessoas similares ficam próximas; grandes distâncias significam pouco.</translation>
    </message>
    <message>
        <source>%1 is not a date.</source>
        <translation>%1 não é uma data.</translation>
    </message>
    <message>
        <source>Reading FHIR records</source>
        <translation>Lendo prontuários FHIR</translation>
    </message>
    <message>
        <source>a patient has no id.</source>
        <translation>um paciente não tem id.</translation>
    </message>
    <message>
        <source>the patient %1 was already given, with other details.</source>
        <translation>o paciente %1 já foi informado, com outros dados.</translation>
    </message>
    <message>
        <source>events of the unknown patient %1.</source>
        <translation>eventos do paciente desconhecido %1.</translation>
    </message>
    <message>
        <source>events of unknown patients were dropped (%1): %2.</source>
        <translation>eventos de pacientes desconhecidos foram descartados (%1): %2.</translation>
    </message>
    <message>
        <source>No event is left.</source>
        <translation>Não sobrou nenhum evento.</translation>
    </message>
    <message>
        <source>the records hold patients but no conditions, medications or other events.</source>
        <translation>os prontuários contêm pacientes, mas não condições, medicamentos ou outros eventos.</translation>
    </message>
    <message>
        <source>there is no such folder.</source>
        <translation>esta pasta não existe.</translation>
    </message>
    <message>
        <source>there is no such file. A Synthea export needs it to say who the patients are.</source>
        <translation>este arquivo não existe. Uma exportação do Synthea precisa dele para dizer quem são os pacientes.</translation>
    </message>
    <message>
        <source>the model is broken: it gives NaN.</source>
        <translation>o modelo está com defeito: ele gera NaN.</translation>
    </message>
    <message>
        <source>The encoder %1 is neither a folder nor a model&apos;s name.</source>
        <translation>O codificador %1 não é uma pasta nem o nome de um modelo.</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set</source>
        <translation>HF_HUB_OFFLINE está definida</translation>
    </message>
    <message>
        <source>The model %1 could not be downloaded from %2: %3. Try again, give a model&apos;s folder, or use the built-in encoder (--encoder ngram).</source>
        <translation>Não foi possível baixar o modelo %1 de %2: %3. Tente de novo, informe a pasta de um modelo ou use o codificador embutido (--encoder ngram).</translation>
    </message>
    <message>
        <source>the server answered %1 for %2</source>
        <translation>o servidor respondeu %1 para %2</translation>
    </message>
    <message>
        <source>the server redirects endlessly or insecurely</source>
        <translation>o servidor redireciona sem fim ou de forma insegura</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>Baixando %1</translation>
    </message>
    <message>
        <source>%1 arrived damaged</source>
        <translation>%1 chegou corrompido</translation>
    </message>
    <message>
        <source>the model&apos;s tokeniser does not fit its weights.</source>
        <translation>o tokenizador do modelo não corresponde aos seus pesos.</translation>
    </message>
    <message>
        <source>only CLS, max and mean pooling can be run.</source>
        <translation>só é possível executar pooling CLS, max e mean.</translation>
    </message>
    <message>
        <source>the module %1 at %2 cannot be run.</source>
        <translation>não é possível executar o módulo %1 em %2.</translation>
    </message>
    <message>
        <source>the model has no modules.</source>
        <translation>o modelo não tem módulos.</translation>
    </message>
    <message>
        <source>pooling must come straight after the transformer.</source>
        <translation>o pooling deve vir logo após o transformer.</translation>
    </message>
    <message>
        <source>the activation %1 cannot be run.</source>
        <translation>não é possível executar a ativação %1.</translation>
    </message>
    <message>
        <source>Encoding texts</source>
        <translation>Codificando textos</translation>
    </message>
    <message>
        <source>it has no safetensors header</source>
        <translation>não tem cabeçalho safetensors</translation>
    </message>
    <message>
        <source>the model file is broken: %1. Delete it and download it again.</source>
        <translation>o arquivo do modelo está corrompido: %1. Exclua-o e baixe-o de novo.</translation>
    </message>
    <message>
        <source>it lacks the tensor %1</source>
        <translation>falta o tensor %1</translation>
    </message>
    <message>
        <source>the tensor %1 has the wrong shape or type</source>
        <translation>o tensor %1 tem forma ou tipo errado</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>the tensor %1 holds NaN</source>
        <translation>o tensor %1 contém NaN</translation>
    </message>
    <message>
        <source>the model is of the family %1, but only BERT and DistilBERT models can be run.</source>
        <translation>o modelo é da família %1, mas só é possível executar modelos BERT e DistilBERT.</translation>
    </message>
    <message>
        <source>the model&apos;s sizes are broken, or it does not use GELU and absolute positions.</source>
        <translation>os tamanhos do modelo são inválidos, ou ele não usa GELU e posições absolutas.</translation>
    </message>
    <message>
        <source>Loading the text encoder</source>
        <translation>Carregando o codificador de texto</translation>
    </message>
    <message>
        <source>this is not a BERT vocabulary: it lacks %1.</source>
        <translation>este não é um vocabulário BERT: falta %1.</translation>
    </message>
    <message>
        <source>The fields of work above 1 were merged into 1, which a command made from this run does not do.</source>
        <translation>As áreas de atuação acima de 1 foram agrupadas em 1, o que um comando gerado a partir desta execução não faz.</translation>
    </message>
    <message>
        <source>Figure 5</source>
        <translation>Figura 5</translation>
    </message>
    <message>
        <source>On %1 the least validation loss chose %2, with the other weights at 1.</source>
        <translation>Em %1, a menor perda de validação escolheu %2, com os outros pesos em 1.</translation>
    </message>
    <message>
        <source>Figure 6</source>
        <translation>Figura 6</translation>
    </message>
    <message>
        <source>Tables 1 and 2</source>
        <translation>Tabelas 1 e 2</translation>
    </message>
    <message>
        <source>Table 3</source>
        <translation>Tabela 3</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>Acurácia, %</translation>
    </message>
    <message>
        <source>Majority, %</source>
        <translation>Maioria, %</translation>
    </message>
    <message>
        <source>Audit: leakage</source>
        <translation>Auditoria: vazamento</translation>
    </message>
    <message>
        <source>Audit: task AUC</source>
        <translation>Auditoria: AUC tarefa</translation>
    </message>
    <message>
        <source>Task accuracy, %</source>
        <translation>Acurácia tarefa, %</translation>
    </message>
    <message>
        <source>Attack accuracy, %</source>
        <translation>Acurácia ataque, %</translation>
    </message>
    <message>
        <source>Table 1: the task</source>
        <translation>Tabela 1: a tarefa</translation>
    </message>
    <message>
        <source>Table 2: the attack</source>
        <translation>Tabela 2: o ataque</translation>
    </message>
    <message>
        <source>Chance up to</source>
        <translation>Acaso até</translation>
    </message>
    <message>
        <source>With the graph</source>
        <translation>Com o grafo</translation>
    </message>
    <message>
        <source>Table 3: a GCN without and with the inferred sensitive values</source>
        <translation>Tabela 3: uma GCN sem e com os valores sensíveis inferidos</translation>
    </message>
    <message>
        <source>Figure 4: DP-GCN&apos;s change from a baseline</source>
        <translation>Figura 4: variação do DP-GCN em relação a uma linha de base</translation>
    </message>
    <message>
        <source>DP-GCN (Hu et al. 2022), reproduced</source>
        <translation>DP-GCN (Hu et al. 2022), reproduzido</translation>
    </message>
    <message>
        <source>Each cell is the mean ± standard deviation of %1 runs, and each point of a figure of %2. Our audit covers the first %3 of a cell&apos;s runs, and gives AUCs. Leakage is the worst attacker&apos;s on the release alone: 0.5 is a coin toss.</source>
        <translation>Cada célula é a média ± desvio padrão de %1 execuções, e cada ponto de uma figura, de %2. Nossa auditoria cobre as primeiras %3 execuções de uma célula e informa AUCs. O vazamento é o do pior atacante só com a liberação: 0.5 é cara ou coroa.</translation>
    </message>
    <message>
        <source>none of the paper&apos;s data is here. These files were looked for: %1.</source>
        <translation>nenhum dos dados do artigo está aqui. Estes arquivos foram procurados: %1.</translation>
    </message>
    <message>
        <source>Left out, as their files are absent: %1.</source>
        <translation>Omitidos, pois faltam seus arquivos: %1.</translation>
    </message>
    <message>
        <source>%1, leakage %2</source>
        <translation>%1, vazamento %2</translation>
    </message>
    <message>
        <source>PHINE (de Oliveira et al. 2021), reproduced</source>
        <translation>PHINE (de Oliveira et al. 2021), reproduzido</translation>
    </message>
    <message>
        <source>Each cell is the mean ± standard deviation of %1 runs of the paper&apos;s measure: kNN with k = 3 under 10-fold cross-validation. Our audit gives AUCs. The text encoder is %2.</source>
        <translation>Cada célula é a média ± desvio padrão de %1 execuções da medida do artigo: kNN com k = 3 em validação cruzada de 10 partições. Nossa auditoria informa AUCs. O codificador de texto é %2.</translation>
    </message>
    <message>
        <source>The sample is not the authors&apos;, so compare the order of the methods and the size of the effects, not single cells. &quot;kept&quot; leaves the texts that give the task away in the network, as the paper seems to; &quot;removed&quot; takes them out.</source>
        <translation>A amostra não é a dos autores, então compare a ordem dos métodos e o tamanho dos efeitos, não células isoladas. &quot;kept&quot; deixa na rede os textos que entregam a tarefa, como o artigo parece fazer; &quot;removed&quot; os retira.</translation>
    </message>
    <message>
        <source>Table %1: task %2, sensitive %3</source>
        <translation>Tabela %1: tarefa %2, sensível %3</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Maioria</translation>
    </message>
    <message>
        <source>Attacker&apos;s F1</source>
        <translation>F1 do atacante</translation>
    </message>
    <message>
        <source>Figure %1: t-SNE by %2, %3</source>
        <translation>Figura %1: t-SNE por %2, %3</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>Substituir o arquivo</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 já existe. Substituir?</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecido</translation>
    </message>
    <message>
        <source>Export the embedding</source>
        <translation>Exportar o embedding</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Too few</source>
        <translation>Poucas</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>%1 (majority %2)</source>
        <translation>%1 (maioria %2)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The attacker has</source>
        <translation>O atacante tem</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Achado</translation>
    </message>
    <message>
        <source>Leakage
With its 95% interval.</source>
        <translation>Vazamento
Com seu intervalo de 95%.</translation>
    </message>
    <message>
        <source>Chance up to
The worst of these attackers could reach this on pure noise.</source>
        <translation>Acaso até
O pior destes atacantes poderia atingir este valor com puro ruído.</translation>
    </message>
    <message>
        <source>Worst attacker</source>
        <translation>Pior atacante</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Acurácia</translation>
    </message>
    <message>
        <source>Found at 1% false positives
The share of a class that the attacker names while wrongly naming 1% of everyone else.</source>
        <translation>Achadas a 1% de falsos pos.
A fração de uma classe que o atacante aponta enquanto aponta por engano 1% de todas as outras pessoas.</translation>
    </message>
    <message>
        <source>not exposed</source>
        <translation>não exposta</translation>
    </message>
    <message>
        <source>fully exposed</source>
        <translation>totalmente exposta</translation>
    </message>
    <message>
        <source>Save the plot as PNG, SVG or PDF…</source>
        <translation>Salvar o gráfico como PNG, SVG ou PDF…</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>acaso</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>A star marks a cell that is over %1 points from the published value.</source>
        <translation>Uma estrela marca a célula que está a mais de %1 pontos do valor publicado.</translation>
    </message>
    <message>
        <source>Means, with bars of one standard deviation.</source>
        <translation>Médias, com barras de um desvio padrão.</translation>
    </message>
    <message>
        <source>A mixed picture can still leak.</source>
        <translation>Mesmo com pontos misturados, pode vazar.</translation>
    </message>
    <message>
        <source>%1 (mean)</source>
        <translation>%1 (média)</translation>
    </message>
    <message>
        <source>Measure as DP-GCN&apos;s paper does, with only a quick audit.</source>
        <translation>Mede como o artigo do DP-GCN, só com uma auditoria rápida.</translation>
    </message>
    <message>
        <source>Leave out the people who have no vector in that embedding.</source>
        <translation>Deixa de fora as pessoas sem vetor nesse embedding.</translation>
    </message>
    <message>
        <source>The folder for the package.</source>
        <translation>A pasta do pacote.</translation>
    </message>
    <message>
        <source>Pass the findings that have too few people to be judged.</source>
        <translation>Aceitar os achados com poucas pessoas para serem julgados.</translation>
    </message>
    <message>
        <source>An earlier package or project, whose releases are assessed together with this one.</source>
        <translation>Um pacote ou projeto anterior, cujas liberações são avaliadas junto com esta.</translation>
    </message>
    <message>
        <source>Who gets it.</source>
        <translation>Quem recebe.</translation>
    </message>
    <message>
        <source>What it is for.</source>
        <translation>Para que serve.</translation>
    </message>
    <message>
        <source>Who prepared it.</source>
        <translation>Quem preparou.</translation>
    </message>
    <message>
        <source>The ids or pseudonyms of the people.</source>
        <translation>Os ids ou pseudônimos das pessoas.</translation>
    </message>
    <message>
        <source>Exactly what the recipient knows of each person. Without it, the worst is assumed.</source>
        <translation>Exatamente o que o destinatário sabe de cada pessoa. Sem isso, supõe-se o pior.</translation>
    </message>
    <message>
        <source>The recipient has the graph.</source>
        <translation>O destinatário tem o grafo.</translation>
    </message>
    <message>
        <source>An earlier release of the same people that the recipient has.</source>
        <translation>Uma liberação anterior das mesmas pessoas que o destinatário tem.</translation>
    </message>
    <message>
        <source>The recipient gets the real ids.</source>
        <translation>O destinatário recebe os ids reais.</translation>
    </message>
    <message>
        <source>The recipient gets the task&apos;s labels.</source>
        <translation>O destinatário recebe os rótulos da tarefa.</translation>
    </message>
    <message>
        <source>The highest risk to accept, from 0 to 1. By default inference=0.2,reidentification=0.09.</source>
        <translation>O maior risco a aceitar, de 0 a 1. Por padrão, inference=0.2,reidentification=0.09.</translation>
    </message>
    <message>
        <source>Tell the method that these columns are known, in place of those of --known.</source>
        <translation>Diz ao método que estas colunas são conhecidas, no lugar das de --known.</translation>
    </message>
    <message>
        <source>--%1 needs the names of columns, or none.</source>
        <translation>--%1 precisa de nomes de colunas, ou none.</translation>
    </message>
    <message>
        <source>--limit needs the form THREAT=RISK, with a risk from 0 to 1, not %1.</source>
        <translation>--limit precisa da forma AMEAÇA=RISCO, com risco de 0 a 1, não %1.</translation>
    </message>
    <message>
        <source>--limit gives %1 two limits.</source>
        <translation>--limit dá dois limites a %1.</translation>
    </message>
    <message>
        <source>Put new people in a package&apos;s space, and write their package.</source>
        <translation>Põe novas pessoas no espaço de um pacote e grava o pacote delas.</translation>
    </message>
    <message>
        <source>Check that a package is as it was written.</source>
        <translation>Verifica se um pacote está como foi gravado.</translation>
    </message>
    <message>
        <source>List what a project has sent.</source>
        <translation>Lista o que um projeto enviou.</translation>
    </message>
    <message>
        <source>Erase people from a project, and keep them out of later releases.</source>
        <translation>Apaga pessoas de um projeto e as mantém fora de liberações futuras.</translation>
    </message>
    <message>
        <source>Make a release and assess it.</source>
        <translation>Faz uma liberação e a avalia.</translation>
    </message>
    <message>
        <source>Assess an embedding made elsewhere.</source>
        <translation>Avalia um embedding feito em outro lugar.</translation>
    </message>
    <message>
        <source>Find the best release within your limits.</source>
        <translation>Acha a melhor liberação dentro dos seus limites.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Não foi possível gravar a saída: %1.</translation>
    </message>
    <message>
        <source>%1 of the %2 runs are over your limits. See the column &quot;decision&quot; in runs.csv.</source>
        <translation>%1 das %2 execuções estão acima dos seus limites. Veja a coluna &quot;decision&quot; em runs.csv.</translation>
    </message>
    <message>
        <source>the roles were changed after the last run was made. Make a new run, or name an old one with --run.</source>
        <translation>os papéis mudaram depois da última execução. Faça uma nova ou indique uma antiga com --run.</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Ameaça</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risco</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>The attacker knows</source>
        <translation>O atacante conhece</translation>
    </message>
    <message>
        <source>Features kept: %1.</source>
        <translation>Atributos mantidos: %1.</translation>
    </message>
    <message>
        <source>Link prediction: AUC %1.</source>
        <translation>Previsão de arestas: AUC %1.</translation>
    </message>
    <message>
        <source>The best trade-offs among %1 runs, as means over seeds (%3, %2):</source>
        <translation>Os melhores compromissos entre %1 execuções, em médias sobre sementes (%3, %2):</translation>
    </message>
    <message>
        <source>Within your limits</source>
        <translation>Dentro dos limites</translation>
    </message>
    <message>
        <source>Over your limits</source>
        <translation>Acima dos limites</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>tem valor</translation>
    </message>
    <message>
        <source>has no value</source>
        <translation>não tem valor</translation>
    </message>
    <message>
        <source>rarer combinations</source>
        <translation>combinações mais raras</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>mistura</translation>
    </message>
    <message>
        <source>logistic on ranks</source>
        <translation>logística sobre postos</translation>
    </message>
    <message>
        <source>the most telling value alone</source>
        <translation>apenas o valor mais revelador</translation>
    </message>
    <message>
        <source>length of the vector</source>
        <translation>comprimento do vetor</translation>
    </message>
    <message>
        <source>blend with attackers who learnt from everyone</source>
        <translation>mistura com atacantes que aprenderam com todos</translation>
    </message>
    <message>
        <source>others with the same vector</source>
        <translation>outros com o mesmo vetor</translation>
    </message>
    <message>
        <source>columns to vector</source>
        <translation>colunas para vetor</translation>
    </message>
    <message>
        <source>columns to vector, whitened</source>
        <translation>colunas para vetor, branqueado</translation>
    </message>
    <message>
        <source>columns to vector, non-linear</source>
        <translation>colunas para vetor, não linear</translation>
    </message>
    <message>
        <source>vector to columns</source>
        <translation>vetor para colunas</translation>
    </message>
    <message>
        <source>vector to columns, whitened</source>
        <translation>vetor para colunas, branqueado</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distância</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>cosseno</translation>
    </message>
    <message>
        <source>dot product</source>
        <translation>produto escalar</translation>
    </message>
    <message>
        <source>ridge</source>
        <translation>ridge</translation>
    </message>
    <message>
        <source>ridge on random features</source>
        <translation>ridge com atributos aleatórios</translation>
    </message>
    <message>
        <source>exact count</source>
        <translation>contagem exata</translation>
    </message>
    <message>
        <source>The ids alone predict %1 with AUC %2, as the table seems to be sorted by it. Send pseudonyms instead.</source>
        <translation>Só os ids preveem %1 com AUC %2, pois a tabela parece ordenada por essa coluna. Envie pseudônimos.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>all other columns</source>
        <translation>todas as outras colunas</translation>
    </message>
    <message>
        <source>the most helpful columns, up to three</source>
        <translation>as colunas mais úteis, até três</translation>
    </message>
    <message>
        <source>Anyone who has a person&apos;s row</source>
        <translation>Quem tiver a linha de uma pessoa</translation>
    </message>
    <message>
        <source>Someone who knows all of a person&apos;s other columns</source>
        <translation>Quem conhece todas as outras colunas de uma pessoa</translation>
    </message>
    <message>
        <source>Someone who knows a person&apos;s %1</source>
        <translation>Quem conhece %1 de uma pessoa</translation>
    </message>
    <message>
        <source>%1, and has the graph,</source>
        <translation>%1, e tem o grafo,</translation>
    </message>
    <message>
        <source>%1 (with the earlier release too)</source>
        <translation>%1 (também com a liberação anterior)</translation>
    </message>
    <message>
        <source>Do not share it. Search for a release within your limits, or say what the recipient really knows.</source>
        <translation>Não a compartilhe. Busque uma liberação dentro dos seus limites ou diga o que o destinatário realmente sabe.</translation>
    </message>
    <message>
        <source>Membership can be judged only by making the release again without some people, which cannot be done for this one.</source>
        <translation>A participação só pode ser julgada refazendo a liberação sem algumas pessoas, o que não é possível para esta.</translation>
    </message>
    <message>
        <source>Take away the limit on membership, or make the release in Graphveil.</source>
        <translation>Retire o limite de participação ou faça a liberação no Graphveil.</translation>
    </message>
    <message>
        <source>There are too few people to show that these risks are within your limits: %1.</source>
        <translation>Há poucas pessoas para mostrar que estes riscos estão dentro dos seus limites: %1.</translation>
    </message>
    <message>
        <source>Add people, merge small classes or protect more strongly, and assess it again.</source>
        <translation>Acrescente pessoas, junte classes pequenas ou proteja mais, e avalie de novo.</translation>
    </message>
    <message>
        <source>The task&apos;s labels alone are over the limit for %1, so no release that carries them can be within it.</source>
        <translation>Só os rótulos da tarefa já excedem o limite para %1; nenhuma liberação que os leve pode ficar dentro dele.</translation>
    </message>
    <message>
        <source>The task&apos;s labels alone use up most of the limit for %1.</source>
        <translation>Só os rótulos da tarefa consomem a maior parte do limite para %1.</translation>
    </message>
    <message>
        <source>Not judged for this recipient, but it would be over the limit: %1</source>
        <translation>Não julgado para este destinatário, mas ficaria acima do limite: %1</translation>
    </message>
    <message>
        <source>With ids, everyone is identified by design.</source>
        <translation>Com ids, todos são identificados por definição.</translation>
    </message>
    <message>
        <source>With ids, everyone is identified by design, and the release gives away much of their %1.</source>
        <translation>Com ids, todos são identificados por definição, e a liberação revela muito de %1.</translation>
    </message>
    <message>
        <source>This release has not been assessed against a recipient who knows the people.</source>
        <translation>Esta liberação não foi avaliada contra um destinatário que conhece as pessoas.</translation>
    </message>
    <message>
        <source>Finish the assessment before you share it.</source>
        <translation>Conclua a avaliação antes de compartilhá-la.</translation>
    </message>
    <message>
        <source>No attacker who knows what this recipient knows learnt more about %1 than you accept.</source>
        <translation>Nenhum atacante que sabe o que este destinatário sabe descobriu sobre %1 mais do que você aceita.</translation>
    </message>
    <message>
        <source>No attacker learnt more about %1 than you accept, even one who knows these people well.</source>
        <translation>Nenhum atacante descobriu sobre %1 mais do que você aceita, nem quem conhece bem estas pessoas.</translation>
    </message>
    <message>
        <source>Have the report reviewed, then share it with this recipient.</source>
        <translation>Peça a revisão do relatório e depois compartilhe com este destinatário.</translation>
    </message>
    <message>
        <source>If you know what the recipient knows, say so (--known).</source>
        <translation>Se você sabe o que o destinatário conhece, informe (--known).</translation>
    </message>
    <message>
        <source>Sending no labels would lower the risk.</source>
        <translation>Não enviar rótulos reduziria o risco.</translation>
    </message>
    <message>
        <source>No estimate is over its limit, so you may accept it as untested (--accept-untested).</source>
        <translation>Nenhuma estimativa excede seu limite, então você pode aceitá-la como não testada (--accept-untested).</translation>
    </message>
    <message>
        <source>the labels, without the vectors</source>
        <translation>os rótulos, sem os vetores</translation>
    </message>
    <message>
        <source>the graph</source>
        <translation>o grafo</translation>
    </message>
    <message>
        <source>the earlier release</source>
        <translation>a liberação anterior</translation>
    </message>
    <message>
        <source>only the release</source>
        <translation>só a liberação</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Dentro</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Acima</translation>
    </message>
    <message>
        <source>for some people</source>
        <translation>para algumas pessoas</translation>
    </message>
    <message>
        <source>Not judged; would be over</source>
        <translation>Não julgado; ficaria acima</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Não julgado</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>pelo menos %1</translation>
    </message>
    <message>
        <source>The class %1 is too small to judge.</source>
        <translation>A classe %1 é pequena demais para ser julgada.</translation>
    </message>
    <message>
        <source>The figures are those of the class that fares worst: %1.</source>
        <translation>Os números são os da classe que se sai pior: %1.</translation>
    </message>
    <message>
        <source>What the attacker knows already gives this away, so the risk is measured against a doubt of 0.05.</source>
        <translation>O que o atacante sabe já revela isto, então o risco é medido contra uma dúvida de 0,05.</translation>
    </message>
    <message>
        <source>Of the attacker&apos;s %1 surest guesses %2 are right, against %3 without the release.</source>
        <translation>Dos %1 palpites mais seguros do atacante, %2 estão certos, contra %3 sem a liberação.</translation>
    </message>
    <message>
        <source>This is a lower bound: rows were left out of the release, but the method had seen those people.</source>
        <translation>Este é um limite inferior: linhas ficaram fora da liberação, mas o método tinha visto essas pessoas.</translation>
    </message>
    <message>
        <source>It finds %1 of the links at 1% false positives.</source>
        <translation>Ele acha %1 das arestas com 1% de falsos positivos.</translation>
    </message>
    <message>
        <source>People share rows, so an attacker who knows no one&apos;s row re-identifies at most %1 of them.</source>
        <translation>As pessoas compartilham linhas, então um atacante que não conhece a linha de ninguém reidentifica no máximo %1 delas.</translation>
    </message>
    <message>
        <source>An attacker who has only the release, and knows no one&apos;s %1 among those who share a row, cannot beat an AUC of %2.</source>
        <translation>Um atacante que tem só a liberação e não conhece %1 de ninguém entre os que compartilham uma linha não passa de uma AUC de %2.</translation>
    </message>
    <message>
        <source>They may know anything about these people but the sensitive columns.</source>
        <translation>Ele pode saber tudo sobre estas pessoas, exceto as colunas sensíveis.</translation>
    </message>
    <message>
        <source>They know nothing about these people.</source>
        <translation>Ele nada sabe sobre estas pessoas.</translation>
    </message>
    <message>
        <source>Of each person they know only %1.</source>
        <translation>De cada pessoa ele conhece só %1.</translation>
    </message>
    <message>
        <source>They have the graph.</source>
        <translation>Ele tem o grafo.</translation>
    </message>
    <message>
        <source>They do not have the graph.</source>
        <translation>Ele não tem o grafo.</translation>
    </message>
    <message>
        <source>They get the real ids.</source>
        <translation>Ele recebe os ids reais.</translation>
    </message>
    <message>
        <source>They get pseudonyms, and no ids.</source>
        <translation>Ele recebe pseudônimos, e nenhum id.</translation>
    </message>
    <message>
        <source>They get the task&apos;s labels.</source>
        <translation>Ele recebe os rótulos da tarefa.</translation>
    </message>
    <message>
        <source>They get no labels.</source>
        <translation>Ele não recebe rótulos.</translation>
    </message>
    <message>
        <source>There is no threat %1. The threats are: %2.</source>
        <translation>Não existe a ameaça %1. As ameaças são: %2.</translation>
    </message>
    <message>
        <source>Assessing: %1</source>
        <translation>Avaliando: %1</translation>
    </message>
    <message>
        <source>%1 can tell their %2 almost surely.</source>
        <translation>%1 consegue dizer seu %2 quase com certeza.</translation>
    </message>
    <message>
        <source>%1 can guess their %2 clearly better with this release than without it.</source>
        <translation>%1 adivinha seu %2 bem melhor com esta liberação do que sem ela.</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferência</translation>
    </message>
    <message>
        <source>The attacker guesses a sensitive value. Its figure is the AUC: 0.5 is a coin toss, and 1 is certainty.</source>
        <translation>O atacante adivinha um valor sensível. Seu número é a AUC: 0,5 é cara ou coroa, e 1 é certeza.</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolamento</translation>
    </message>
    <message>
        <source>The attacker looks for a row that few share. Its figure is the exact share of people in groups under %1.</source>
        <translation>O atacante procura uma linha que poucos compartilham. Seu número é a parcela exata de pessoas em grupos com menos de %1.</translation>
    </message>
    <message>
        <source>%1 of the people have a row that fewer than %2 share.</source>
        <translation>%1 das pessoas têm uma linha compartilhada por menos de %2.</translation>
    </message>
    <message>
        <source>The attacker tells linked pairs from others. Its figure is the AUC.</source>
        <translation>O atacante distingue pares ligados dos demais. Seu número é a AUC.</translation>
    </message>
    <message>
        <source>The release shows who is linked to whom.</source>
        <translation>A liberação mostra quem está ligado a quem.</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Participação</translation>
    </message>
    <message>
        <source>The attacker knows a person&apos;s columns, and tells whether they are in the release. Its figure is the AUC.</source>
        <translation>O atacante conhece as colunas de uma pessoa e diz se ela está na liberação. Seu número é a AUC.</translation>
    </message>
    <message>
        <source>%1 can tell whether that person is in the data.</source>
        <translation>%1 consegue dizer se essa pessoa está nos dados.</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstrução</translation>
    </message>
    <message>
        <source>The attacker recovers a column that is not sensitive. Its figure is R² for a number, and the AUC for a category.</source>
        <translation>O atacante recupera uma coluna não sensível. Seu número é o R² para um número e a AUC para uma categoria.</translation>
    </message>
    <message>
        <source>The column %1 can be recovered from the release.</source>
        <translation>A coluna %1 pode ser recuperada da liberação.</translation>
    </message>
    <message>
        <source>%1 can find the rows of some people with great confidence.</source>
        <translation>%1 consegue achar as linhas de algumas pessoas com muita confiança.</translation>
    </message>
    <message>
        <source>%1 finds that person&apos;s row at the first try in %2 of cases.</source>
        <translation>%1 acha a linha dessa pessoa na primeira tentativa em %2 dos casos.</translation>
    </message>
    <message>
        <source>Re-identification</source>
        <translation>Reidentificação</translation>
    </message>
    <message>
        <source>The attacker knows a person&apos;s columns and the rows of a tenth of the people, and picks that person&apos;s row. Its figure is the share right at the first try.</source>
        <translation>O atacante conhece as colunas de uma pessoa e as linhas de um décimo das pessoas, e escolhe a linha dela. Seu número é a parcela de acertos na primeira tentativa.</translation>
    </message>
    <message>
        <source>The column %1 holds another kind of value than in the earlier data.</source>
        <translation>A coluna %1 contém outro tipo de valor que nos dados anteriores.</translation>
    </message>
    <message>
        <source>Data sheet</source>
        <translation>Ficha dos dados</translation>
    </message>
    <message>
        <source>%1 people, each with a vector of length %2. Written by Graphveil %3 on %4.</source>
        <translation>%1 pessoas, cada uma com um vetor de comprimento %2. Gerado pelo Graphveil %3 em %4.</translation>
    </message>
    <message>
        <source>These are further people in the space of an earlier package. Models that were fitted on it apply to them unchanged.</source>
        <translation>Estas são outras pessoas no espaço de um pacote anterior. Modelos ajustados nele valem para elas sem mudança.</translation>
    </message>
    <message>
        <source>For: %1</source>
        <translation>Para: %1</translation>
    </message>
    <message>
        <source>Purpose: %1</source>
        <translation>Finalidade: %1</translation>
    </message>
    <message>
        <source>It is meant to serve the task %1.</source>
        <translation>Ela visa servir à tarefa %1.</translation>
    </message>
    <message>
        <source>each person&apos;s id and vector, in a random order.</source>
        <translation>o id e o vetor de cada pessoa, em ordem aleatória.</translation>
    </message>
    <message>
        <source>each person&apos;s pseudonym and vector, in a random order.</source>
        <translation>o pseudônimo e o vetor de cada pessoa, em ordem aleatória.</translation>
    </message>
    <message>
        <source>the assessment of its risks.</source>
        <translation>a avaliação de seus riscos.</translation>
    </message>
    <message>
        <source>checksums, for `graphveil-cli verify .` or `sha256sum -c SHA256SUMS`.</source>
        <translation>somas de verificação, para `graphveil-cli verify .` ou `sha256sum -c SHA256SUMS`.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Loading it</source>
        <translation>Como carregar</translation>
    </message>
    <message>
        <source>Using it</source>
        <translation>Como usar</translation>
    </message>
    <message>
        <source>That holds for a recipient of this kind:</source>
        <translation>Isso vale para um destinatário deste tipo:</translation>
    </message>
    <message>
        <source>the column %1 was added.</source>
        <translation>a coluna %1 foi acrescentada.</translation>
    </message>
    <message>
        <source>a vector holds something that is not a number.</source>
        <translation>um vetor contém algo que não é um número.</translation>
    </message>
    <message>
        <source>this folder holds a package that may have been sent. Choose another folder, and name this one with --project so that both releases are assessed together.</source>
        <translation>esta pasta contém um pacote que pode ter sido enviado. Escolha outra pasta e indique esta com --project, para que as duas liberações sejam avaliadas juntas.</translation>
    </message>
    <message>
        <source>Hand over only %1. Keep %2 to yourself.</source>
        <translation>Entregue só %1. Guarde %2 para você.</translation>
    </message>
    <message>
        <source>this is not a checksum and a file name.</source>
        <translation>isto não é uma soma de verificação com um nome de arquivo.</translation>
    </message>
    <message>
        <source>this was added, and is no part of the package.</source>
        <translation>isto foi acrescentado e não faz parte do pacote.</translation>
    </message>
    <message>
        <source>this file was changed: it does not match its checksum.</source>
        <translation>este arquivo foi alterado: não corresponde à sua soma de verificação.</translation>
    </message>
    <message>
        <source>the checksums differ from the owner&apos;s copy, so the package was changed.</source>
        <translation>as somas de verificação diferem da cópia do dono, então o pacote foi alterado.</translation>
    </message>
    <message>
        <source>The package is intact: %1 files, with the vectors of %2 people.</source>
        <translation>O pacote está íntegro: %1 arquivos, com os vetores de %2 pessoas.</translation>
    </message>
    <message>
        <source>this file is not a key, and would be replaced by one. Choose another name for the release.</source>
        <translation>este arquivo não é uma chave e seria substituído por uma. Escolha outro nome para a liberação.</translation>
    </message>
    <message>
        <source>If these are pseudonyms, put the real ids back with the key first.</source>
        <translation>Se forem pseudônimos, recoloque antes os ids reais com a chave.</translation>
    </message>
    <message>
        <source>there are %1 rows for %2 people. These ids are missing: %3. You can leave out the people who have no vector (--only-embedded).</source>
        <translation>há %1 linhas para %2 pessoas. Faltam estes ids: %3. Você pode deixar de fora quem não tem vetor (--only-embedded).</translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the ids, but they name different people. Remove one of them.</source>
        <translation>as colunas %1 e %2 poderiam ambas ser os ids, mas indicam pessoas diferentes. Remova uma delas.</translation>
    </message>
    <message>
        <source>the results would replace this input. Choose another name for them.</source>
        <translation>os resultados substituiriam esta entrada. Escolha outro nome para eles.</translation>
    </message>
    <message>
        <source>the vector has %1 numbers, but the first has %2.</source>
        <translation>o vetor tem %1 números, mas o primeiro tem %2.</translation>
    </message>
    <message>
        <source>Health records can only follow health records, and tables or graphs only tables or graphs.</source>
        <translation>Prontuários só podem seguir prontuários, e tabelas ou grafos só tabelas ou grafos.</translation>
    </message>
    <message>
        <source>The earlier texts were encoded by %1, so these must be too.</source>
        <translation>Os textos anteriores foram codificados por %1, então estes também devem ser.</translation>
    </message>
    <message>
        <source>%1 people have no vector in %2, and were left out.</source>
        <translation>%1 pessoas não têm vetor em %2 e ficaram de fora.</translation>
    </message>
    <message>
        <source>This run read the sensitive values themselves, so it cannot place new people.</source>
        <translation>Esta execução leu os próprios valores sensíveis, então não pode posicionar novas pessoas.</translation>
    </message>
    <message>
        <source>Forming cohorts</source>
        <translation>Formando coortes</translation>
    </message>
    <message>
        <source>There are only %1 people, fewer than one cohort of %2. Add people, or lower the size: with %1 or more in a cohort, everyone gets the same vector.</source>
        <translation>Há só %1 pessoas, menos que uma coorte de %2. Acrescente pessoas ou reduza o tamanho: com %1 ou mais por coorte, todos recebem o mesmo vetor.</translation>
    </message>
    <message>
        <source>%1 people make only one cohort of %2, so everyone has the same vector. Two cohorts need %3 people.</source>
        <translation>%1 pessoas formam só uma coorte de %2, então todos têm o mesmo vetor. Duas coortes precisam de %3 pessoas.</translation>
    </message>
    <message>
        <source>The task and the secret are closely tied: %1 of what predicts the one also gives away the other, and the release keeps %2 of it. A lower strength keeps more, at a higher risk; a sweep over strength shows what can be had.</source>
        <translation>A tarefa e o segredo estão muito ligados: %1 do que prevê uma também revela o outro, e a liberação mantém %2 disso. Uma força menor mantém mais, com risco maior; uma varredura da força mostra o que é possível.</translation>
    </message>
    <message>
        <source>Only what the recipient does not already know was hidden. To anyone else this release may show more.</source>
        <translation>Só foi ocultado o que o destinatário ainda não sabe. Para qualquer outra pessoa esta liberação pode mostrar mais.</translation>
    </message>
    <message>
        <source>Cohorts (recommended)</source>
        <translation>Coortes (recomendado)</translation>
    </message>
    <message>
        <source>Cohort size</source>
        <translation>Tamanho da coorte</translation>
    </message>
    <message>
        <source>The fewest people who share a vector.</source>
        <translation>O mínimo de pessoas que compartilham um vetor.</translation>
    </message>
    <message>
        <source>Learning what gives the secret away</source>
        <translation>Aprendendo o que revela o segredo</translation>
    </message>
    <message>
        <source>%1 has new categories, which the map does not know: %2.</source>
        <translation>%1 tem novas categorias, que o mapa não conhece: %2.</translation>
    </message>
    <message>
        <source>The new people drift from the earlier ones in %1, so the recipient&apos;s models may fit them less well.</source>
        <translation>As novas pessoas se afastam das anteriores em %1, então os modelos do destinatário podem servir pior a elas.</translation>
    </message>
    <message>
        <source>this is a release of other people: none of its ids is in the data. If it has pseudonyms, keep its key beside it.</source>
        <translation>esta é uma liberação de outras pessoas: nenhum de seus ids está nos dados. Se ela tem pseudônimos, mantenha a chave ao lado.</translation>
    </message>
    <message>
        <source>this seems to be a release of other people: %1 of its %2 rows match an id, and nothing else ties them to these people.</source>
        <translation>esta parece ser uma liberação de outras pessoas: %1 de suas %2 linhas correspondem a um id, e nada mais as liga a estas pessoas.</translation>
    </message>
    <message>
        <source>This release starts from an embedding made elsewhere, so Graphveil cannot place new people in its space.</source>
        <translation>Esta liberação parte de um embedding feito em outro lugar, então o Graphveil não pode pôr novas pessoas em seu espaço.</translation>
    </message>
    <message>
        <source>%1 fits no map, so it cannot place new people in the same space.</source>
        <translation>%1 não ajusta um mapa, então não pode pôr novas pessoas no mesmo espaço.</translation>
    </message>
    <message>
        <source>This run was stored without its map. Train it again.</source>
        <translation>Esta execução foi guardada sem seu mapa. Treine-a de novo.</translation>
    </message>
    <message>
        <source>%1 risk</source>
        <translation>Risco: %1</translation>
    </message>
    <message>
        <source>Share of the limit</source>
        <translation>Parcela do limite</translation>
    </message>
    <message>
        <source>The judged risk that is nearest to its limit, as a share of that limit.</source>
        <translation>O risco julgado mais próximo de seu limite, como parcela desse limite.</translation>
    </message>
    <message>
        <source>Not assessed</source>
        <translation>Não avaliada</translation>
    </message>
    <message>
        <source>%1 is sensitive, so it cannot also be known to the recipient.</source>
        <translation>%1 é sensível, então não pode também ser conhecida pelo destinatário.</translation>
    </message>
    <message>
        <source>There is no task, so there are no labels to send.</source>
        <translation>Não há tarefa, então não há rótulos a enviar.</translation>
    </message>
    <message>
        <source>Assessing %1</source>
        <translation>Avaliando %1</translation>
    </message>
    <message>
        <source>Of the releases tried (%1), the most useful within your limits is %2.</source>
        <translation>Das liberações testadas (%1), a mais útil dentro dos seus limites é %2.</translation>
    </message>
    <message>
        <source>There are too few people to show that any of the releases tried (%1) is within your limits. %2 was taken, as no estimate is over a limit.</source>
        <translation>Há poucas pessoas para mostrar que alguma das liberações testadas (%1) está dentro dos seus limites. Escolheu-se %2, pois nenhuma estimativa excede um limite.</translation>
    </message>
    <message>
        <source>An embedding has changed since this sweep began. Start a new sweep.</source>
        <translation>Um embedding mudou desde o início desta varredura. Inicie uma nova.</translation>
    </message>
    <message>
        <source>%1: %2 people, to %3, in %4</source>
        <translation>%1: %2 pessoas, para %3, em %4</translation>
    </message>
    <message>
        <source>an unnamed recipient</source>
        <translation>um destinatário sem nome</translation>
    </message>
    <message>
        <source>No one has the id %1.</source>
        <translation>Ninguém tem o id %1.</translation>
    </message>
    <message>
        <source>Everyone in this release has been withdrawn.</source>
        <translation>Todos nesta liberação foram retirados.</translation>
    </message>
    <message>
        <source>%1 is withdrawn, and will be in no later release.</source>
        <translation>%1 foi retirado e não estará em nenhuma liberação futura.</translation>
    </message>
    <message>
        <source>They were already sent as %1 (%2). Ask the recipient to delete that row.</source>
        <translation>A pessoa já foi enviada como %1 (%2). Peça ao destinatário que apague essa linha.</translation>
    </message>
    <message>
        <source>Nothing was fitted again, so the stored maps and the others&apos; vectors still rest on everyone&apos;s data.</source>
        <translation>Nada foi reajustado, então os mapas guardados e os vetores dos outros ainda se baseiam nos dados de todos.</translation>
    </message>
    <message>
        <source>Withdrawn: %1.</source>
        <translation>Retirados: %1.</translation>
    </message>
    <message>
        <source>Nothing has been sent from this project.</source>
        <translation>Nada foi enviado deste projeto.</translation>
    </message>
    <message>
        <source>%1 withdrawn people were left out.</source>
        <translation>%1 pessoas retiradas ficaram de fora.</translation>
    </message>
    <message>
        <source>these columns of the earlier data are missing: %1. The features place the new people, and the sensitive columns are needed to assess them.</source>
        <translation>faltam estas colunas dos dados anteriores: %1. Os atributos posicionam as novas pessoas, e as colunas sensíveis são necessárias para avaliá-las.</translation>
    </message>
    <message>
        <source>This release has no columns, only places in the graph, so it cannot place new people.</source>
        <translation>Esta liberação não tem colunas, só posições no grafo, então não pode posicionar novas pessoas.</translation>
    </message>
    <message>
        <source>%1 people are not new. They keep their pseudonyms and their vectors, and are not sent again.</source>
        <translation>%1 pessoas não são novas. Elas mantêm seus pseudônimos e vetores e não são enviadas de novo.</translation>
    </message>
    <message>
        <source>no one here is new: everyone was sent before, or has been withdrawn.</source>
        <translation>ninguém aqui é novo: todos já foram enviados ou retirados.</translation>
    </message>
    <message>
        <source>%1 new people were placed in the space of run %2.</source>
        <translation>%1 novas pessoas foram postas no espaço da execução %2.</translation>
    </message>
    <message>
        <source>Who gets it?</source>
        <translation>Quem recebe?</translation>
    </message>
    <message>
        <source>What is it for?</source>
        <translation>Para que serve?</translation>
    </message>
    <message>
        <source>Who prepared it?</source>
        <translation>Quem preparou?</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>The folder gets &quot;send&quot;, for the recipient, and &quot;private&quot;, for you. Nothing is written to send unless it is within your limits.</source>
        <translation>A pasta recebe &quot;send&quot;, para o destinatário, e &quot;private&quot;, para você. Nada é gravado para envio se não estiver dentro dos seus limites.</translation>
    </message>
    <message>
        <source>A cohort of %1 people</source>
        <translation>Uma coorte de %1 pessoas</translation>
    </message>
    <message>
        <source>the value in row %1, column %2 (from 0) is NaN or infinite.</source>
        <translation>o valor na linha %1, coluna %2 (a partir de 0) é NaN ou infinito.</translation>
    </message>
    <message>
        <source>The release: .csv, .parquet, .npy, or .tsv for Embedding Projector.</source>
        <translation>A liberação: .csv, .parquet, .npy, ou .tsv para o Embedding Projector.</translation>
    </message>
    <message>
        <source>Allow the encoder to be downloaded. Its name is sent, and any Hugging Face token of yours, but no data.</source>
        <translation>Permite baixar o codificador. São enviados o nome dele e o seu token da Hugging Face, se houver, mas nenhum dado.</translation>
    </message>
    <message>
        <source>Add the columns of a table, of JSON lists or of a matrix, by id.</source>
        <translation>Junta pelo id as colunas de uma tabela, de listas JSON ou de uma matriz.</translation>
    </message>
    <message>
        <source>Read these columns as lists of items, such as Comedy|Drama.</source>
        <translation>Lê estas colunas como listas de itens, como Comédia|Drama.</translation>
    </message>
    <message>
        <source>Take this value of this column, such as NA, as a category.</source>
        <translation>Toma este valor desta coluna, como NA, por uma categoria.</translation>
    </message>
    <message>
        <source>Use only the events up to this date, to a joined column&apos;s dates, or to first-discharge.</source>
        <translation>Usa só os eventos até esta data, até as datas de uma coluna juntada ou até first-discharge.</translation>
    </message>
    <message>
        <source>The task is what follows within so many days of the index date.</source>
        <translation>A tarefa é o que ocorre dentro de tantos dias após a data de referência.</translation>
    </message>
    <message>
        <source>The columns to hide or, in records, conditions such as &quot;abuse=*abuse*|*overdose*&quot;.</source>
        <translation>As colunas a ocultar ou, em prontuários, condições como &quot;abuse=*abuse*|*overdose*&quot;.</translation>
    </message>
    <message>
        <source>Rows with the same value here are one person&apos;s, and stay on one side of every split.</source>
        <translation>Linhas com o mesmo valor aqui são de uma pessoa e ficam do mesmo lado em toda divisão.</translation>
    </message>
    <message>
        <source>Keep identical rows on one side of every split.</source>
        <translation>Mantém linhas idênticas do mesmo lado em toda divisão.</translation>
    </message>
    <message>
        <source>The encoding of the text files, such as GBK or Windows-1252.</source>
        <translation>A codificação dos arquivos de texto, como GBK ou Windows-1252.</translation>
    </message>
    <message>
        <source>Whether the node table&apos;s first row names its columns.</source>
        <translation>Se a primeira linha da tabela de nós dá nome às colunas.</translation>
    </message>
    <message>
        <source>Names for the node table&apos;s columns.</source>
        <translation>Nomes para as colunas da tabela de nós.</translation>
    </message>
    <message>
        <source>The number of the first row, where the ids are row numbers.</source>
        <translation>O número da primeira linha, quando os ids são números de linha.</translation>
    </message>
    <message>
        <source>How the edge file holds its edges: list, adjacency, matrix or index.</source>
        <translation>Como o arquivo guarda as arestas: list, adjacency, matrix ou index.</translation>
    </message>
    <message>
        <source>The edge file&apos;s two columns of ids, by name or by number from 1.</source>
        <translation>As duas colunas de ids do arquivo de arestas, por nome ou por número a partir de 1.</translation>
    </message>
    <message>
        <source>Use the edges&apos; weights.</source>
        <translation>Usa os pesos das arestas.</translation>
    </message>
    <message>
        <source>Use the weights in this column of the edge file.</source>
        <translation>Usa os pesos desta coluna do arquivo de arestas.</translation>
    </message>
    <message>
        <source>The edges link people to things, such as films or clubs.</source>
        <translation>As arestas ligam pessoas a itens, como filmes ou clubes.</translation>
    </message>
    <message>
        <source>--ends needs two different columns.</source>
        <translation>--ends precisa de duas colunas diferentes.</translation>
    </message>
    <message>
        <source>--index-date needs --records, and --window needs --index-date.</source>
        <translation>--index-date precisa de --records, e --window precisa de --index-date.</translation>
    </message>
    <message>
        <source>The people are linked to %1 things.</source>
        <translation>As pessoas estão ligadas a %1 itens.</translation>
    </message>
    <message>
        <source>The outcomes within the window, which can be the task:</source>
        <translation>Os desfechos dentro da janela, que podem ser a tarefa:</translation>
    </message>
    <message>
        <source>logistic on every dimension</source>
        <translation>logística em todas as dimensões</translation>
    </message>
    <message>
        <source>trees on every dimension</source>
        <translation>árvores em todas as dimensões</translation>
    </message>
    <message>
        <source>there is no column %1, and no one has it within the window. Outcomes include %2.</source>
        <translation>não há coluna %1, e ninguém tem isso dentro da janela. Os desfechos incluem %2.</translation>
    </message>
    <message>
        <source>a weight must be a number from 0 to %1. Choose another column (--weight), or do without weights.</source>
        <translation>um peso deve ser um número de 0 a %1. Escolha outra coluna (--weight) ou dispense os pesos.</translation>
    </message>
    <message>
        <source>the edges name people by the column %1. Choose it as the id column (--id %2).</source>
        <translation>as arestas nomeiam as pessoas pela coluna %1. Escolha-a como coluna de id (--id %2).</translation>
    </message>
    <message>
        <source>every first end is a person, but many second ends are not, such as %1. If those are things, such as films or clubs, say so (--things).</source>
        <translation>toda primeira ponta é uma pessoa, mas muitas segundas pontas não são, como %1. Se forem itens, como filmes ou clubes, indique isso (--things).</translation>
    </message>
    <message>
        <source>no edge joins two known nodes. The edges name %1, but the ids look like %2. Choose the columns of the ends (--ends), the file&apos;s shape (--edge-shape), or the id column (--id).</source>
        <translation>nenhuma aresta une dois nós conhecidos. As arestas citam %1, mas os ids são como %2. Escolha as colunas das pontas (--ends), o formato do arquivo (--edge-shape) ou a coluna de id (--id).</translation>
    </message>
    <message>
        <source>the edges seem to count rows from 1, but a table with no id column is counted from 0. If so, count from 1 (--first-row 1).</source>
        <translation>as arestas parecem contar as linhas a partir de 1, mas uma tabela sem coluna de id é contada a partir de 0. Se for o caso, conte a partir de 1 (--first-row 1).</translation>
    </message>
    <message>
        <source>%1: no edge names row 0, so the edges may count rows from 1. If so, count from 1 (--first-row 1).</source>
        <translation>%1: nenhuma aresta cita a linha 0, então talvez elas contem a partir de 1. Se for o caso, conte a partir de 1 (--first-row 1).</translation>
    </message>
    <message>
        <source>%1: edge weights are not used; every listed edge counts alike. To use them, say so (--weighted).</source>
        <translation>%1: os pesos das arestas não são usados; toda aresta listada conta igual. Para usá-los, indique isso (--weighted).</translation>
    </message>
    <message>
        <source>%1: each row was read as a person and all their neighbours. If it holds one edge, say so (--edge-shape list).</source>
        <translation>%1: cada linha foi lida como uma pessoa e todos os seus vizinhos. Se ela traz uma só aresta, indique isso (--edge-shape list).</translation>
    </message>
    <message>
        <source>%1: the ends were taken from the columns %2 and %3. If that is wrong, choose them (--ends).</source>
        <translation>%1: as pontas foram tiradas das colunas %2 e %3. Se estiver errado, escolha-as (--ends).</translation>
    </message>
    <message>
        <source>the column %1 seems to name things, not people. To link people to them, say so (--things). If they are people, choose the ends yourself (--ends).</source>
        <translation>a coluna %1 parece nomear itens, não pessoas. Para ligar as pessoas a eles, indique isso (--things). Se forem pessoas, escolha você as pontas (--ends).</translation>
    </message>
    <message>
        <source>%1: no column of weights was found, so each row counts 1, and repeats add up. If there is one, choose it (--weight).</source>
        <translation>%1: nenhuma coluna de pesos foi achada, então cada linha conta 1 e as repetições se somam. Se houver uma, escolha-a (--weight).</translation>
    </message>
    <message>
        <source>this matrix has %1 columns, but there are %2 people. If its columns are things, say so (--things).</source>
        <translation>esta matriz tem %1 colunas, mas há %2 pessoas. Se as colunas forem itens, indique isso (--things).</translation>
    </message>
    <message>
        <source>an edge index needs exactly two rows of the same length.</source>
        <translation>um índice de arestas precisa de exatamente duas linhas do mesmo tamanho.</translation>
    </message>
    <message>
        <source>JSON features must be an object from ids to lists, objects or values.</source>
        <translation>Atributos em JSON devem ser um objeto de ids para listas, objetos ou valores.</translation>
    </message>
    <message>
        <source>as edges, this file must give each person one list. To add columns, join it (--join).</source>
        <translation>como arestas, este arquivo deve dar uma lista a cada pessoa. Para acrescentar colunas, junte-o (--join).</translation>
    </message>
    <message>
        <source>nothing tells the things from the people. Give the things the attribute &quot;bipartite&quot; = 1, or open a table of people with an edge list.</source>
        <translation>nada distingue os itens das pessoas. Dê aos itens o atributo &quot;bipartite&quot; = 1, ou abra uma tabela de pessoas com uma lista de arestas.</translation>
    </message>
    <message>
        <source>%1: the nodes are of two kinds, and all were read as people. If those of the second are things, say so (--things).</source>
        <translation>%1: os nós são de dois tipos, e todos foram lidos como pessoas. Se os do segundo forem itens, indique isso (--things).</translation>
    </message>
    <message>
        <source>%1: the column %2 stands twice with the same values, and was read once.</source>
        <translation>%1: a coluna %2 aparece duas vezes com os mesmos valores e foi lida uma vez.</translation>
    </message>
    <message>
        <source>%1: there already is a column %2, so this one is called %3.</source>
        <translation>%1: já existe uma coluna %2, então esta se chama %3.</translation>
    </message>
    <message>
        <source>this is not sound Parquet: %1</source>
        <translation>este não é um Parquet íntegro: %1</translation>
    </message>
    <message>
        <source>This build of Graphveil has no Apache Arrow, which Parquet needs. Run scripts/install-arrow and build again, or use CSV.</source>
        <translation>Esta compilação do Graphveil não tem o Apache Arrow, de que o Parquet precisa. Execute scripts/install-arrow e compile de novo, ou use CSV.</translation>
    </message>
    <message>
        <source>there seems to be no header, so this row was read as a person, and the columns are numbered. Give them names (--names), or say that it is the header (--header yes).</source>
        <translation>parece não haver cabeçalho, então esta linha foi lida como uma pessoa e as colunas foram numeradas. Dê-lhes nomes (--names) ou diga que ela é o cabeçalho (--header yes).</translation>
    </message>
    <message>
        <source>%1 names were given (--names), but there are %2 columns.</source>
        <translation>foram dados %1 nomes (--names), mas há %2 colunas.</translation>
    </message>
    <message>
        <source>hidden rows (%1) were read like the others. Delete them if they are not wanted.</source>
        <translation>as linhas ocultas (%1) foram lidas como as outras. Exclua-as se não forem desejadas.</translation>
    </message>
    <message>
        <source>every formula in the column %1 gives 0, so they may never have been calculated. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>toda fórmula da coluna %1 dá 0, então talvez nunca tenham sido calculadas. Abra a pasta de trabalho num programa de planilhas e salve-a de novo.</translation>
    </message>
    <message>
        <source>the row has %1 cells, but the first has %2. A cell that holds the separator must be quoted.</source>
        <translation>a linha tem %1 células, mas a primeira tem %2. Uma célula que contém o separador deve ficar entre aspas.</translation>
    </message>
    <message>
        <source>the text is not UTF-8, and was read as %1. If its letters look wrong, name its encoding (--encoding).</source>
        <translation>o texto não é UTF-8 e foi lido como %1. Se as letras parecerem erradas, indique a codificação (--encoding).</translation>
    </message>
    <message>
        <source>the text is damaged, or is not %1. Name its encoding (--encoding).</source>
        <translation>o texto está danificado ou não é %1. Indique a codificação (--encoding).</translation>
    </message>
    <message>
        <source>There is no encoding %1. Try one such as UTF-8, Windows-1252, GBK or Shift_JIS.</source>
        <translation>Não existe a codificação %1. Tente uma como UTF-8, Windows-1252, GBK ou Shift_JIS.</translation>
    </message>
    <message>
        <source>%1: links between two people or two things were dropped (%2).</source>
        <translation>%1: ligações entre duas pessoas ou dois itens foram descartadas (%2).</translation>
    </message>
    <message>
        <source>The earlier records had no index date, so these cannot have one.</source>
        <translation>Os registros anteriores não tinham data de referência, então estes não podem ter.</translation>
    </message>
    <message>
        <source>The edges name people by the column %1, so it was taken as the id.</source>
        <translation>As arestas nomeiam as pessoas pela coluna %1, então ela foi tomada como id.</translation>
    </message>
    <message>
        <source>this file has no id column, so it needs a row for each of the %1 people, but it has %2.</source>
        <translation>este arquivo não tem coluna de id, então precisa de uma linha para cada uma das %1 pessoas, mas tem %2.</translation>
    </message>
    <message>
        <source>%1 has no id column, so its rows were taken in the people&apos;s order.</source>
        <translation>%1 não tem coluna de id, então suas linhas foram tomadas na ordem das pessoas.</translation>
    </message>
    <message>
        <source>%1 names people by the column %2, and was joined on it.</source>
        <translation>%1 nomeia as pessoas pela coluna %2 e foi juntado por ela.</translation>
    </message>
    <message>
        <source>no row is of a known person. Its column %1 holds %2, but the ids look like %3. Give the two id columns the same name, or choose another (--id).</source>
        <translation>nenhuma linha é de uma pessoa conhecida. A coluna %1 traz %2, mas os ids são como %3. Dê o mesmo nome às duas colunas de id ou escolha outra (--id).</translation>
    </message>
    <message>
        <source>%1: rows of unknown people were dropped (%2): %3.</source>
        <translation>%1: linhas de pessoas desconhecidas foram descartadas (%2): %3.</translation>
    </message>
    <message>
        <source>%1 has no row for %2 people, whose values are unknown.</source>
        <translation>%1 não tem linha para %2 pessoas, cujos valores ficam desconhecidos.</translation>
    </message>
    <message>
        <source>Open one folder of health records at a time.</source>
        <translation>Abra uma pasta de prontuários de cada vez.</translation>
    </message>
    <message>
        <source>deleted patients</source>
        <translation>pacientes excluídos</translation>
    </message>
    <message>
        <source>patients who were merged into another, with their events</source>
        <translation>pacientes unificados com outro, com seus eventos</translation>
    </message>
    <message>
        <source>JSON that is no FHIR resource</source>
        <translation>JSON que não é um recurso FHIR</translation>
    </message>
    <message>
        <source>%1 marked %2</source>
        <translation>%1 marcado como %2</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>%1 excluído</translation>
    </message>
    <message>
        <source>%1 of no patient</source>
        <translation>%1 sem paciente</translation>
    </message>
    <message>
        <source>events with no code or value</source>
        <translation>eventos sem código ou valor</translation>
    </message>
    <message>
        <source>These records seem to be FHIR %1, not R4. Their patients, conditions, drugs and observations were read, but check the counts.</source>
        <translation>Estes registros parecem ser FHIR %1, não R4. Pacientes, condições, medicamentos e observações foram lidos, mas confira as contagens.</translation>
    </message>
    <message>
        <source>this table has no header, so its columns cannot be told apart. Synthea writes none when it appends to a file: copy in the header of a fresh export.</source>
        <translation>esta tabela não tem cabeçalho, então não dá para distinguir as colunas. O Synthea não o escreve ao acrescentar a um arquivo: copie o cabeçalho de uma exportação nova.</translation>
    </message>
    <message>
        <source>%1 concepts are not in the concept table, so their numbers stand for their names.</source>
        <translation>%1 conceitos não estão na tabela de conceitos, então seus números valem como nomes.</translation>
    </message>
    <message>
        <source>there is no table &quot;person&quot;. OMOP records need it to say who the patients are.</source>
        <translation>não há a tabela &quot;person&quot;. Registros OMOP precisam dela para dizer quem são os pacientes.</translation>
    </message>
    <message>
        <source>events with no date</source>
        <translation>eventos sem data</translation>
    </message>
    <message>
        <source>answers that identify someone</source>
        <translation>respostas que identificam alguém</translation>
    </message>
    <message>
        <source>no patient has an index date on which they were alive.</source>
        <translation>nenhum paciente tem uma data de referência em que estava vivo.</translation>
    </message>
    <message>
        <source>%1 patients have no index date, or were not alive on it, and were left out.</source>
        <translation>%1 pacientes não têm data de referência, ou não estavam vivos nela, e ficaram de fora.</translation>
    </message>
    <message>
        <source>For %1 patients the records end before the window does, so some of their outcomes are not seen.</source>
        <translation>Para %1 pacientes os registros terminam antes da janela, então alguns desfechos não são vistos.</translation>
    </message>
    <message>
        <source>These were passed over: %1.</source>
        <translation>Isto foi ignorado: %1.</translation>
    </message>
    <message>
        <source>no event is dated on or before the index date.</source>
        <translation>nenhum evento tem data igual ou anterior à de referência.</translation>
    </message>
    <message>
        <source>%1 could be day first or month first. Write the index date as 2015-12-31.</source>
        <translation>%1 pode começar pelo dia ou pelo mês. Escreva a data de referência como 2015-12-31.</translation>
    </message>
    <message>
        <source>the records hold no inpatient stay that ended, so there is no first discharge.</source>
        <translation>os registros não têm internação encerrada, então não há primeira alta.</translation>
    </message>
    <message>
        <source>the index date %1 must be a date such as 2015-12-31, a joined column of dates, or %2.</source>
        <translation>a data de referência %1 deve ser uma data como 2015-12-31, uma coluna juntada de datas, ou %2.</translation>
    </message>
    <message>
        <source>The joined columns have no dates, so they start as ignored. Use as features only those that were known on the index date (--feature).</source>
        <translation>As colunas juntadas não têm data, então começam ignoradas. Use como atributos só as que eram conhecidas na data de referência (--feature).</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this computer, or only in part. Allow its download (--download), or give its folder.</source>
        <translation>O codificador %1 não está neste computador, ou só em parte. Permita baixá-lo (--download) ou indique sua pasta.</translation>
    </message>
    <message>
        <source>%1 holds no certificate</source>
        <translation>%1 não contém certificado</translation>
    </message>
    <message>
        <source>The server answered %1; trying again</source>
        <translation>O servidor respondeu %1; tentando de novo</translation>
    </message>
    <message>
        <source>the setting %1 cannot be run.</source>
        <translation>a configuração %1 não pode ser executada.</translation>
    </message>
    <message>
        <source>there is no column %1, and no one has such a condition. The columns are %2; &quot;inspect&quot; lists the conditions.</source>
        <translation>não há coluna %1, e ninguém tem tal condição. As colunas são %2; &quot;inspect&quot; lista as condições.</translation>
    </message>
    <message>
        <source>the rows fall into only %1 groups, too few to split. Group them by a column that tells people apart (--group).</source>
        <translation>as linhas formam só %1 grupos, poucos para dividir. Agrupe-as por uma coluna que distinga as pessoas (--group).</translation>
    </message>
    <message>
        <source>%1 has -1 beside 0 and 1, and it was read as a class. If it means unknown, say so (--unknown %2=-1).</source>
        <translation>%1 tem -1 ao lado de 0 e 1, e ele foi lido como uma classe. Se significa desconhecido, indique isso (--unknown %2=-1).</translation>
    </message>
    <message>
        <source>These texts are the secret, or name it, and were removed: %1.</source>
        <translation>Estes textos são o segredo, ou o citam, e foram removidos: %1.</translation>
    </message>
    <message>
        <source>These texts seem related to the secret, and were kept: %1. Consider ignoring them (--ignore-text).</source>
        <translation>Estes textos parecem ligados ao segredo e foram mantidos: %1. Considere ignorá-los (--ignore-text).</translation>
    </message>
    <message>
        <source>In the sensitive column %1, %2 was read as unknown. If it is a class, keep it (--not-unknown %3=%4).</source>
        <translation>Na coluna sensível %1, %2 foi lido como desconhecido. Se for uma classe, mantenha-a (--not-unknown %3=%4).</translation>
    </message>
    <message>
        <source>there is no header, so %1 must be a column&apos;s number, from 1 to %2.</source>
        <translation>não há cabeçalho, então %1 deve ser o número de uma coluna, de 1 a %2.</translation>
    </message>
    <message>
        <source>The kNN attacker compared each person with at most %1 others.</source>
        <translation>O atacante kNN comparou cada pessoa com no máximo %1 outras.</translation>
    </message>
    <message>
        <source>people whose value the method saw</source>
        <translation>pessoas cujo valor o método viu</translation>
    </message>
    <message>
        <source>people whose value the method did not see</source>
        <translation>pessoas cujo valor o método não viu</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>todos os outros</translation>
    </message>
    <message>
        <source>Run %1 was sent, so the project must keep it.</source>
        <translation>A execução %1 foi enviada, por isso o projeto precisa mantê-la.</translation>
    </message>
    <message>
        <source>Laying out the network</source>
        <translation>Dispondo a rede</translation>
    </message>
    <message>
        <source>DP-GCN, Tables 1 and 2: the methods</source>
        <translation>DP-GCN, Tabelas 1 e 2: os métodos</translation>
    </message>
    <message>
        <source>DP-GCN, Figure 5: %1</source>
        <translation>DP-GCN, Figura 5: %1</translation>
    </message>
    <message>
        <source>DP-GCN, Figure 6: the share seen</source>
        <translation>DP-GCN, Figura 6: a parcela vista</translation>
    </message>
    <message>
        <source>PHINE and its baselines</source>
        <translation>PHINE e suas linhas de base</translation>
    </message>
    <message>
        <source>Share seen</source>
        <translation>Parcela vista</translation>
    </message>
    <message>
        <source>A model that plays the recipient, and tries to learn what should stay hidden.</source>
        <translation>Um modelo que faz o papel do destinatário e tenta descobrir o que deve ficar oculto.</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>How well a guess ranks people: 0.5 is a coin toss, and 1 is always right.</source>
        <translation>Quão bem um palpite ordena as pessoas: 0,5 é cara ou coroa, e 1 é acertar sempre.</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Coorte</translation>
    </message>
    <message>
        <source>A group of people who all get the same vector.</source>
        <translation>Um grupo de pessoas que recebem todas o mesmo vetor.</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>In a network, people who are joined by some path of links. In a release, one direction in which the features vary.</source>
        <translation>Em uma rede, pessoas unidas por algum caminho de ligações. Em uma liberação, uma direção em que os atributos variam.</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>A short list of numbers, a vector, for each person. It stands in for their data.</source>
        <translation>Uma lista curta de números, um vetor, para cada pessoa. Ela substitui os seus dados.</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>One pass of training over the data.</source>
        <translation>Uma passagem do treinamento pelos dados.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposição</translation>
    </message>
    <message>
        <source>How far an attacker&apos;s belief in one person&apos;s true value has moved toward certainty.</source>
        <translation>Quanto a crença de um atacante no valor verdadeiro de uma pessoa se moveu em direção à certeza.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>A column that goes into the embedding.</source>
        <translation>Uma coluna que entra no embedding.</translation>
    </message>
    <message>
        <source>Assortativity: 1 if linked people always have the same value, and 0 if as often as strangers. A secret that follows the links can be read from the network.</source>
        <translation>Assortatividade: 1 se pessoas ligadas sempre têm o mesmo valor, e 0 se isso ocorre tanto quanto entre estranhos. Um segredo que segue as ligações pode ser lido na rede.</translation>
    </message>
    <message>
        <source>Guessing a person&apos;s sensitive value.</source>
        <translation>Adivinhar o valor sensível de uma pessoa.</translation>
    </message>
    <message>
        <source>Finding a vector that few people share.</source>
        <translation>Encontrar um vetor que poucas pessoas compartilham.</translation>
    </message>
    <message>
        <source>The worst attacker&apos;s AUC on the release alone.</source>
        <translation>A AUC do pior atacante sobre a liberação sozinha.</translation>
    </message>
    <message>
        <source>The most risk that you accept.</source>
        <translation>O maior risco que você aceita.</translation>
    </message>
    <message>
        <source>Telling whether a person is in the release at all.</source>
        <translation>Dizer se uma pessoa está ou não na liberação.</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Fronteira de Pareto</translation>
    </message>
    <message>
        <source>The runs that no other run beats on both figures.</source>
        <translation>As execuções que nenhuma outra supera nas duas medidas.</translation>
    </message>
    <message>
        <source>Measured by a few quick attackers. It can miss a leak.</source>
        <translation>Medido por poucos atacantes rápidos. Pode deixar passar um vazamento.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>A column that gives the sensitive one away.</source>
        <translation>Uma coluna que revela a sensível.</translation>
    </message>
    <message>
        <source>Pseudonym</source>
        <translation>Pseudônimo</translation>
    </message>
    <message>
        <source>A random name that stands in for a person&apos;s id.</source>
        <translation>Um nome aleatório que substitui o id de uma pessoa.</translation>
    </message>
    <message>
        <source>Recipient</source>
        <translation>Destinatário</translation>
    </message>
    <message>
        <source>Whoever gets the release. The risk depends on what they already know.</source>
        <translation>Quem recebe a liberação. O risco depende do que já sabe.</translation>
    </message>
    <message>
        <source>Recovering an input column from the release.</source>
        <translation>Recuperar uma coluna de entrada a partir da liberação.</translation>
    </message>
    <message>
        <source>Picking out the vector of a person whom one knows.</source>
        <translation>Identificar o vetor de uma pessoa que se conhece.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberação</translation>
    </message>
    <message>
        <source>The embedding that is handed over.</source>
        <translation>O embedding que é entregue.</translation>
    </message>
    <message>
        <source>The share of an attacker&apos;s doubt that the release removes: 0 is none, and 1 is all.</source>
        <translation>A parcela da dúvida de um atacante que a liberação elimina: 0 é nenhuma, e 1 é toda.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>A number that fixes the random choices, so that a run can be repeated.</source>
        <translation>Um número que fixa as escolhas aleatórias, para que uma execução possa ser repetida.</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensível</translation>
    </message>
    <message>
        <source>A column that is to be hidden.</source>
        <translation>Uma coluna que deve ser ocultada.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Many runs, over a range of settings.</source>
        <translation>Muitas execuções, sobre uma faixa de ajustes.</translation>
    </message>
    <message>
        <source>What the data is for: the column that the recipient wants to predict.</source>
        <translation>Para que servem os dados: a coluna que o destinatário quer prever.</translation>
    </message>
    <message>
        <source>Tried on
A method may treat people differently if it saw their sensitive value, so they are also tried apart.</source>
        <translation>Testado em
Um método pode tratar as pessoas de outro modo se viu o seu valor sensível, por isso elas também são testadas à parte.</translation>
    </message>
    <message>
        <source>Settings of UMAP and t-SNE</source>
        <translation>Ajustes do UMAP e do t-SNE</translation>
    </message>
    <message>
        <source>UMAP&apos;s neighbours</source>
        <translation>Vizinhos do UMAP</translation>
    </message>
    <message>
        <source>UMAP&apos;s minimum distance</source>
        <translation>Distância mínima do UMAP</translation>
    </message>
    <message>
        <source>t-SNE&apos;s perplexity</source>
        <translation>Perplexidade do t-SNE</translation>
    </message>
    <message>
        <source>More neighbours or perplexity show wider structure. A smaller distance packs clusters more tightly.</source>
        <translation>Mais vizinhos ou perplexidade mostram uma estrutura mais ampla. Uma distância menor deixa os aglomerados mais compactos.</translation>
    </message>
    <message>
        <source>Save a figure</source>
        <translation>Salvar uma figura</translation>
    </message>
    <message>
        <source>Width, mm</source>
        <translation>Largura, mm</translation>
    </message>
    <message>
        <source>Height, mm</source>
        <translation>Altura, mm</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG</source>
        <translation>Pontos por polegada de um PNG</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamanho da fonte</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Label across</source>
        <translation>Rótulo horizontal</translation>
    </message>
    <message>
        <source>Label upward</source>
        <translation>Rótulo vertical</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>the most helpful set of columns</source>
        <translation>o conjunto de colunas mais útil</translation>
    </message>
    <message>
        <source>Write a package: of the most useful release within your limits, or of a project&apos;s run.</source>
        <translation>Escreve um pacote: da liberação mais útil dentro dos seus limites, ou de uma execução de um projeto.</translation>
    </message>
    <message>
        <source>A folder of health records.</source>
        <translation>Uma pasta de prontuários.</translation>
    </message>
    <message>
        <source>What the data is for: columns or, in records, conditions.</source>
        <translation>Para que servem os dados: colunas ou, em prontuários, condições.</translation>
    </message>
    <message>
        <source>Columns that the vectors must keep, at a cost to the rest.</source>
        <translation>Colunas que os vetores devem manter, à custa das demais.</translation>
    </message>
    <message>
        <source>Compare the sensitive columns too, so that the links carry them.</source>
        <translation>Compara também as colunas sensíveis, de modo que as ligações as carreguem.</translation>
    </message>
    <message>
        <source>Give either a project, or data and roles.</source>
        <translation>Informe um projeto, ou então dados e papéis.</translation>
    </message>
    <message>
        <source>The recipient gets pseudonyms, as by default.</source>
        <translation>O destinatário recebe pseudônimos, como é o padrão.</translation>
    </message>
    <message>
        <source>The recipient gets no labels, as by default.</source>
        <translation>O destinatário não recebe rótulos, como é o padrão.</translation>
    </message>
    <message>
        <source>An embedding made elsewhere.</source>
        <translation>Um embedding feito em outro lugar.</translation>
    </message>
    <message>
        <source>The project&apos;s run; by default the starred one, or the best within your limits.</source>
        <translation>A execução do projeto; por padrão a marcada com estrela, ou a melhor dentro dos seus limites.</translation>
    </message>
    <message>
        <source>Where the data comes from. The project keeps this and the next four.</source>
        <translation>De onde vêm os dados. O projeto guarda esta opção e as quatro seguintes.</translation>
    </message>
    <message>
        <source>When it was collected.</source>
        <translation>Quando foram coletados.</translation>
    </message>
    <message>
        <source>The legal basis for sharing it.</source>
        <translation>A base legal para compartilhá-los.</translation>
    </message>
    <message>
        <source>How long the recipient may keep it.</source>
        <translation>Por quanto tempo o destinatário pode guardá-los.</translation>
    </message>
    <message>
        <source>Why these limits were chosen.</source>
        <translation>Por que estes limites foram escolhidos.</translation>
    </message>
    <message>
        <source>These columns differ widely from the earlier ones, but not in their units.</source>
        <translation>Estas colunas diferem muito das anteriores, mas não nas unidades.</translation>
    </message>
    <message>
        <source>Write your own copy: with real ids, whatever the decision, and not for a recipient.</source>
        <translation>Escreve sua própria cópia: com ids reais, qualquer que seja a decisão, e não para um destinatário.</translation>
    </message>
    <message>
        <source>A private copy has real ids.</source>
        <translation>Uma cópia privada tem ids reais.</translation>
    </message>
    <message>
        <source>Attackers who know nothing else, on %1:</source>
        <translation>Atacantes que nada mais sabem, sobre %1:</translation>
    </message>
    <message>
        <source>Task %1: AUC %2.</source>
        <translation>Tarefa %1: AUC %2.</translation>
    </message>
    <message>
        <source>Fitted on the synthetic table, %1 for %2: AUC %3 on real people, against %4 if fitted on real rows.</source>
        <translation>Com ajuste na tabela sintética, %1 para %2: AUC %3 em pessoas reais, contra %4 com ajuste em linhas reais.</translation>
    </message>
    <message>
        <source>the shortest spelling of its value</source>
        <translation>a grafia mais curta de seu valor</translation>
    </message>
    <message>
        <source>another spelling of its value</source>
        <translation>outra grafia de seu valor</translation>
    </message>
    <message>
        <source>written as %1</source>
        <translation>escrito como %1</translation>
    </message>
    <message>
        <source>%1 seems to be in other units: its median is %2, against %3 in the earlier data. Convert it or, if the units are the same, say so (--same-units).</source>
        <translation>%1 parece estar em outras unidades: sua mediana é %2, contra %3 nos dados anteriores. Converta-a ou, se as unidades forem as mesmas, informe isso (--same-units).</translation>
    </message>
    <message>
        <source>%1 seems to have been recoded: %2 of the new people have %3, which no earlier one has.</source>
        <translation>%1 parece ter sido recodificada: %2 das novas pessoas têm %3, que nenhuma das anteriores tem.</translation>
    </message>
    <message>
        <source>%1 seems to have been recoded: the new people who have %2 are like the earlier ones who do not.</source>
        <translation>%1 parece ter sido recodificada: as novas pessoas que têm %2 se parecem com as anteriores que não têm.</translation>
    </message>
    <message>
        <source>%1 is empty for all the new people, so the map would misplace them.</source>
        <translation>%1 está vazia para todas as novas pessoas, então o mapa as colocaria no lugar errado.</translation>
    </message>
    <message>
        <source>The recipient gets the labels of %1, but none of the new people has one. Add them, or send none (--no-labels).</source>
        <translation>O destinatário recebe os rótulos de %1, mas nenhuma das novas pessoas tem um. Acrescente-os, ou não envie nenhum (--no-labels).</translation>
    </message>
    <message>
        <source>%1 was joined by row, and nothing shows that its rows are these people&apos;s, so no release can pass. Give it and the node table a column of ids.</source>
        <translation>%1 foi juntado por linha, e nada mostra que suas linhas sejam destas pessoas, por isso nenhuma liberação pode passar. Dê a ele e à tabela de nós uma coluna de ids.</translation>
    </message>
    <message>
        <source>A sensitive class has under %1 people, so no limit can be shown.</source>
        <translation>Uma classe sensível tem menos de %1 pessoas, por isso nenhum limite pode ser demonstrado.</translation>
    </message>
    <message>
        <source>These %1 people can show an inference limit of about %2, if nothing leaks.</source>
        <translation>Estas %1 pessoas podem demonstrar um limite de inferência de cerca de %2, se nada vazar.</translation>
    </message>
    <message>
        <source>Your limit of %1 needs about %2 people like them.</source>
        <translation>Seu limite de %1 precisa de cerca de %2 pessoas como elas.</translation>
    </message>
    <message>
        <source>Your limit of %1 needs larger classes.</source>
        <translation>Seu limite de %1 precisa de classes maiores.</translation>
    </message>
    <message>
        <source>In this batch alone: %1</source>
        <translation>Só neste lote: %1</translation>
    </message>
    <message>
        <source>With the synthetic table: %1</source>
        <translation>Com a tabela sintética: %1</translation>
    </message>
    <message>
        <source>Nothing shows that the rows of the embedding, or of a joined file, belong to these people in this order.</source>
        <translation>Nada mostra que as linhas do embedding, ou de um arquivo juntado, pertençam a estas pessoas nesta ordem.</translation>
    </message>
    <message>
        <source>Give that file and the node table a column of ids, and assess again.</source>
        <translation>Dê a esse arquivo e à tabela de nós uma coluna de ids e avalie de novo.</translation>
    </message>
    <message>
        <source>Most of these people have no sensitive value to be checked against, and their features have drifted from those on which the risk was measured.</source>
        <translation>A maioria destas pessoas não tem valor sensível para a conferência, e seus atributos se afastaram daqueles em que o risco foi medido.</translation>
    </message>
    <message>
        <source>Add their sensitive values, and send them again.</source>
        <translation>Acrescente os valores sensíveis delas, e envie-as de novo.</translation>
    </message>
    <message>
        <source>The figures are pooled over everyone who has been through this map, but for those marked as of this batch.</source>
        <translation>Os números reúnem todos os que passaram por este mapa, exceto os marcados como deste lote.</translation>
    </message>
    <message>
        <source>This very release would pass with these limits: %1.</source>
        <translation>Esta mesma liberação passaria com estes limites: %1.</translation>
    </message>
    <message>
        <source>It cannot be accepted as untested: an estimate is over its limit, or more people would not settle the doubt.</source>
        <translation>Não pode ser aceita como não testada: uma estimativa excede seu limite, ou mais pessoas não resolveriam a dúvida.</translation>
    </message>
    <message>
        <source>%1 (this batch)</source>
        <translation>%1 (este lote)</translation>
    </message>
    <message>
        <source>%1 (with the table)</source>
        <translation>%1 (com a tabela)</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, com %2</translation>
    </message>
    <message>
        <source>Not shown to be over</source>
        <translation>Excesso não demonstrado</translation>
    </message>
    <message>
        <source>%1 can pick out %2 people and guess their %3: %4 of those guesses are right, against %5 without the release.</source>
        <translation>%1 pode destacar %2 pessoas e adivinhar seu %3: %4 desses palpites estão certos, contra %5 sem a liberação.</translation>
    </message>
    <message>
        <source>%1: the report on run %2, to %3, in %4</source>
        <translation>%1: o relatório da execução %2, para %3, em %4</translation>
    </message>
    <message>
        <source>a drawn row for each person, in the owner&apos;s columns and in the same order.</source>
        <translation>uma linha sorteada para cada pessoa, nas colunas do proprietário e na mesma ordem.</translation>
    </message>
    <message>
        <source>each person&apos;s true label for each task, or an empty cell if it is unknown, in the same order.</source>
        <translation>o rótulo real de cada pessoa para cada tarefa, ou uma célula vazia se for desconhecido, na mesma ordem.</translation>
    </message>
    <message>
        <source>The table is good for describing these people as a whole, and for fitting and explaining a model that you then run on real rows of your own people.</source>
        <translation>A tabela serve para descrever estas pessoas em conjunto, e para ajustar e explicar um modelo que você depois aplica a linhas reais das suas próprias pessoas.</translation>
    </message>
    <message>
        <source>It is no good for any one person, for rare levels or extreme values, which are never drawn, or for testing a hypothesis: its errors are larger than its size suggests.</source>
        <translation>Não serve para uma pessoa em particular, para níveis raros ou valores extremos, que nunca são sorteados, nem para testar uma hipótese: seus erros são maiores do que seu tamanho sugere.</translation>
    </message>
    <message>
        <source>The labels shaped the draws. An outcome that was not sent is served only as far as the vectors hold it.</source>
        <translation>Os rótulos moldaram os sorteios. Um desfecho que não foi enviado só é atendido na medida em que os vetores o contêm.</translation>
    </message>
    <message>
        <source>No labels shaped the draws, so an outcome is served only as far as the vectors hold it.</source>
        <translation>Nenhum rótulo moldou os sorteios, então um desfecho só é atendido na medida em que os vetores o contêm.</translation>
    </message>
    <message>
        <source>How much of each column the vectors keep, the rest being filled in by chance: %1.</source>
        <translation>Quanto de cada coluna os vetores mantêm, sendo o resto preenchido ao acaso: %1.</translation>
    </message>
    <message>
        <source>The values in synthetic.csv are drawn at random. They are no one&apos;s own.</source>
        <translation>Os valores de synthetic.csv são sorteados. Não são de ninguém.</translation>
    </message>
    <message>
        <source>Each row was drawn from a person&apos;s vector, and from their labels if those are sent, by a model of other people.</source>
        <translation>Cada linha foi sorteada a partir do vetor de uma pessoa, e de seus rótulos se forem enviados, por um modelo de outras pessoas.</translation>
    </message>
    <message>
        <source>The figures below are pooled over them and the earlier people.</source>
        <translation>Os números abaixo reúnem estas pessoas e as anteriores.</translation>
    </message>
    <message>
        <source>clinical texts</source>
        <translation>textos clínicos</translation>
    </message>
    <message>
        <source>These people drift from the earlier ones in %1, so check your models on them.</source>
        <translation>Estas pessoas se afastam das anteriores em %1, então confira seus modelos nelas.</translation>
    </message>
    <message>
        <source>May be kept: %1</source>
        <translation>Prazo de guarda: %1</translation>
    </message>
    <message>
        <source>People may share a vector on purpose. Do not drop them as duplicates, and keep them in one fold, as the recipes do.</source>
        <translation>Pessoas podem compartilhar um vetor de propósito. Não as descarte como duplicatas, e mantenha-as na mesma partição, como fazem as receitas.</translation>
    </message>
    <message>
        <source>The vectors are inputs for models, and their numbers have no meaning one by one. Do not try to identify anyone, or to join this with other data about them.</source>
        <translation>Os vetores são entradas para modelos, e seus números não têm significado um a um. Não tente identificar ninguém, nem juntar isto a outros dados sobre essas pessoas.</translation>
    </message>
    <message>
        <source>Its risks</source>
        <translation>Seus riscos</translation>
    </message>
    <message>
        <source>this folder holds another project. Choose another folder.</source>
        <translation>esta pasta contém outro projeto. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>another program is writing a package here.</source>
        <translation>outro programa está escrevendo um pacote aqui.</translation>
    </message>
    <message>
        <source>the folder &quot;send&quot; could not be made here.</source>
        <translation>não foi possível criar aqui a pasta &quot;send&quot;.</translation>
    </message>
    <message>
        <source>Its fingerprint, which the signed page must show, is %1.</source>
        <translation>Sua impressão digital, que a página assinada deve mostrar, é %1.</translation>
    </message>
    <message>
        <source>Save it as CSV or .xlsx.</source>
        <translation>Salve-o como CSV ou .xlsx.</translation>
    </message>
    <message>
        <source>Unpack it first. Only gzip is read as it is.</source>
        <translation>Descompacte-o primeiro. Só o gzip é lido diretamente.</translation>
    </message>
    <message>
        <source>Convert it with %1.</source>
        <translation>Converta-o com %1.</translation>
    </message>
    <message>
        <source>It is read as a table or an embedding if its name ends in %1.</source>
        <translation>Ele é lido como tabela ou embedding se o nome terminar em %1.</translation>
    </message>
    <message>
        <source>A pickle can run code, so it is never opened. Save its content as Parquet or .npy.</source>
        <translation>Um pickle pode executar código, por isso nunca é aberto. Salve o conteúdo como Parquet ou .npy.</translation>
    </message>
    <message>
        <source>Unpack it first or, if it is a workbook, end its name in .xlsx.</source>
        <translation>Descompacte-o primeiro ou, se for uma pasta de trabalho, termine o nome em .xlsx.</translation>
    </message>
    <message>
        <source>this file&apos;s format, %1, cannot be read here. %2</source>
        <translation>o formato deste arquivo, %1, não pode ser lido aqui. %2</translation>
    </message>
    <message>
        <source>the file describes more than the limit of %1 Python values.</source>
        <translation>o arquivo descreve mais que o limite de %1 valores Python.</translation>
    </message>
    <message>
        <source>its pickle is damaged, or holds more than tensors, lists and dictionaries.</source>
        <translation>seu pickle está danificado, ou contém mais que tensores, listas e dicionários.</translation>
    </message>
    <message>
        <source>%1 holds %2 separate graphs, by num-node-list. Each of their nodes was read as a person.</source>
        <translation>%1 contém %2 grafos separados, segundo num-node-list. Cada um de seus nós foi lido como uma pessoa.</translation>
    </message>
    <message>
        <source>the nodes and edges do not fit the graphs&apos; sizes in num-node-list and num-edge-list.</source>
        <translation>os nós e as arestas não condizem com os tamanhos dos grafos em num-node-list e num-edge-list.</translation>
    </message>
    <message>
        <source>%1: nodes of every label were read as people: %2.</source>
        <translation>%1: os nós de todos os rótulos foram lidos como pessoas: %2.</translation>
    </message>
    <message>
        <source>two rows have the same %1, event and instance, but differ in %2.</source>
        <translation>duas linhas têm o mesmo %1, evento e instância, mas diferem em %2.</translation>
    </message>
    <message>
        <source>%1: this REDCap export has %2 rows for %3 people. They were joined by %4, and a field that changes has a column for each event or instance. To keep the rows, use row numbers as ids (--id &quot;&quot;) and group them (--group %5).</source>
        <translation>%1: esta exportação do REDCap tem %2 linhas para %3 pessoas. Elas foram juntadas por %4, e um campo que muda tem uma coluna para cada evento ou instância. Para manter as linhas, use os números das linhas como ids (--id &quot;&quot;) e agrupe-as (--group %5).</translation>
    </message>
    <message>
        <source>this is not ARFF: it needs @attribute lines and then @data.</source>
        <translation>isto não é ARFF: são necessárias linhas @attribute e depois @data.</translation>
    </message>
    <message>
        <source>an attribute of the type %1 cannot be a column.</source>
        <translation>um atributo do tipo %1 não pode ser uma coluna.</translation>
    </message>
    <message>
        <source>%1 is not among the declared values of %2.</source>
        <translation>%1 não está entre os valores declarados de %2.</translation>
    </message>
    <message>
        <source>the row must have a value for each of the %1 attributes.</source>
        <translation>a linha deve ter um valor para cada um dos %1 atributos.</translation>
    </message>
    <message>
        <source>a sparse row must list attributes by their number, from 0 to %1, and end with a brace.</source>
        <translation>uma linha esparsa deve listar os atributos pelo número, de 0 a %1, e terminar com uma chave.</translation>
    </message>
    <message>
        <source>different spellings were read as one value: %1. If they are different classes, keep them apart (--category).</source>
        <translation>grafias diferentes foram lidas como um só valor: %1. Se forem classes diferentes, mantenha-as separadas (--category).</translation>
    </message>
    <message>
        <source>%1 and %2 were read as two classes. If they mean the same, write them alike.</source>
        <translation>%1 e %2 foram lidos como duas classes. Se significam o mesmo, escreva-os da mesma forma.</translation>
    </message>
    <message>
        <source>%1 was read as Excel&apos;s number for the date %2. If it is a plain number, say so (--number).</source>
        <translation>%1 foi lido como o número do Excel para a data %2. Se for um número comum, indique isso (--number).</translation>
    </message>
    <message>
        <source>the file stores the numbers as text, and so they were read. If they are amounts, say so (--number).</source>
        <translation>o arquivo guarda os números como texto, e assim foram lidos. Se forem quantidades, indique isso (--number).</translation>
    </message>
    <message>
        <source>this is a folder with no Parquet files in it, but a table is needed.</source>
        <translation>esta é uma pasta sem arquivos Parquet, mas é necessária uma tabela.</translation>
    </message>
    <message>
        <source>its columns are not those of %1, so the folder is not one table.</source>
        <translation>suas colunas não são as de %1, por isso a pasta não é uma só tabela.</translation>
    </message>
    <message>
        <source>%1: its columns are not those of %2. Where a part lacks one, it is unknown.</source>
        <translation>%1: suas colunas não são as de %2. Onde falta uma coluna em uma parte, o valor é desconhecido.</translation>
    </message>
    <message>
        <source>unpack this file first. Only text is read from gzip.</source>
        <translation>descompacte este arquivo primeiro. Só texto é lido de gzip.</translation>
    </message>
    <message>
        <source>its text cannot be decoded. Name its encoding (--encoding).</source>
        <translation>seu texto não pode ser decodificado. Indique a codificação (--encoding).</translation>
    </message>
    <message>
        <source>this is not a sound Stata, SPSS or SAS file: %1.</source>
        <translation>este não é um arquivo íntegro do Stata, SPSS ou SAS: %1.</translation>
    </message>
    <message>
        <source>this is SAS&apos;s CPORT format, not XPORT. Convert it with PROC CIMPORT.</source>
        <translation>este é o formato CPORT do SAS, não XPORT. Converta-o com PROC CIMPORT.</translation>
    </message>
    <message>
        <source>the file holds %1 tables. Export each to a file of its own.</source>
        <translation>o arquivo contém %1 tabelas. Exporte cada uma para um arquivo próprio.</translation>
    </message>
    <message>
        <source>%1: only some values of %2 have a label, so its codes were kept: %3. Mark any that means no answer as unknown (--unknown).</source>
        <translation>%1: só alguns valores de %2 têm rótulo, por isso os códigos foram mantidos: %3. Marque como desconhecido o que significar falta de resposta (--unknown).</translation>
    </message>
    <message>
        <source>the folder holds more than the limit of %1 files.</source>
        <translation>a pasta contém mais que o limite de %1 arquivos.</translation>
    </message>
    <message>
        <source>%1: these files were not read (%2): %3.</source>
        <translation>%1: estes arquivos não foram lidos (%2): %3.</translation>
    </message>
    <message>
        <source>this is a Delta Lake or Iceberg table, whose files also hold deleted rows. Export its current version as plain Parquet.</source>
        <translation>esta é uma tabela Delta Lake ou Iceberg, cujos arquivos também contêm linhas excluídas. Exporte a versão atual como Parquet comum.</translation>
    </message>
    <message>
        <source>this row describes the columns, as units or questions do, and was not read as a person.</source>
        <translation>esta linha descreve as colunas, como fazem unidades ou perguntas, e não foi lida como uma pessoa.</translation>
    </message>
    <message>
        <source>this is a sparse matrix. Save its .toarray() as .npy.</source>
        <translation>esta é uma matriz esparsa. Salve seu .toarray() como .npy.</translation>
    </message>
    <message>
        <source>values of the type %1 cannot be read. Save them as 32-bit floats.</source>
        <translation>valores do tipo %1 não podem ser lidos. Salve-os como floats de 32 bits.</translation>
    </message>
    <message>
        <source>this is not a whole safetensors file: its header is damaged or cut short.</source>
        <translation>este não é um arquivo safetensors completo: o cabeçalho está danificado ou truncado.</translation>
    </message>
    <message>
        <source>any of the arrays %1 could be the embedding. Save the one that will be sent, with its ids, in a file of its own.</source>
        <translation>qualquer dos arrays %1 pode ser o embedding. Salve o que será enviado, com seus ids, em um arquivo próprio.</translation>
    </message>
    <message>
        <source>If these are the ids, save them as plain strings: ids.astype(str).</source>
        <translation>Se estes são os ids, salve-os como strings simples: ids.astype(str).</translation>
    </message>
    <message>
        <source>%1 must have one id for each of the %2 vectors.</source>
        <translation>%1 deve ter um id para cada um dos %2 vetores.</translation>
    </message>
    <message>
        <source>%1: only %2 was audited. Do not send the file with %3 in it.</source>
        <translation>%1: só %2 foi auditado. Não envie o arquivo contendo %3.</translation>
    </message>
    <message>
        <source>%1 only numbers its rows. They fit the people far better as values of the column %2 than as rows of the table, so they were joined on it.</source>
        <translation>%1 apenas numera suas linhas. Elas condizem muito melhor com as pessoas como valores da coluna %2 do que como linhas da tabela, por isso foram juntadas por ela.</translation>
    </message>
    <message>
        <source>this is a bare pickle, as PyTorch wrote before version 1.6. Load it and save it again, or save it as .npy.</source>
        <translation>este é um pickle puro, como o PyTorch gravava antes da versão 1.6. Carregue-o e salve-o de novo, ou salve-o como .npy.</translation>
    </message>
    <message>
        <source>this is not a file of torch.save(): it lacks data.pkl.</source>
        <translation>este não é um arquivo de torch.save(): falta data.pkl.</translation>
    </message>
    <message>
        <source>it holds the Python object %1, and nothing in such a file is ever run. Save only tensors, lists and dictionaries.</source>
        <translation>ele contém o objeto Python %1, e nada em um arquivo assim é executado. Salve apenas tensores, listas e dicionários.</translation>
    </message>
    <message>
        <source>%1: the %2 columns of its index were not audited. Send no more of them than the ids.</source>
        <translation>%1: as %2 colunas de seu índice não foram auditadas. Delas, envie apenas os ids.</translation>
    </message>
    <message>
        <source>what lies in this folder is handed over. Choose another.</source>
        <translation>o que está nesta pasta é entregue. Escolha outra.</translation>
    </message>
    <message>
        <source>this is a project, and is never replaced. Choose another name.</source>
        <translation>isto é um projeto, e nunca é substituído. Escolha outro nome.</translation>
    </message>
    <message>
        <source>this is a key, and is never replaced. Choose another name.</source>
        <translation>isto é uma chave, e nunca é substituída. Escolha outro nome.</translation>
    </message>
    <message>
        <source>this JSON is no table. Open a graph as one (--graph). Convert a list of records, or JSON Lines, with pandas.read_json() and to_csv().</source>
        <translation>este JSON não é uma tabela. Abra um grafo como tal (--graph). Converta uma lista de registros, ou JSON Lines, com pandas.read_json() e to_csv().</translation>
    </message>
    <message>
        <source>Trying how much must be hidden</source>
        <translation>Testando quanto é preciso ocultar</translation>
    </message>
    <message>
        <source>The release keeps %1 of the needed columns and %2 of the others. With no column needed it would keep %3 and %4.</source>
        <translation>A liberação mantém %1 das colunas necessárias e %2 das demais. Sem nenhuma coluna necessária, manteria %3 e %4.</translation>
    </message>
    <message>
        <source>Keeps as much as your limit allows, and gives one vector to each small group of people.</source>
        <translation>Mantém tanto quanto o seu limite permite e dá um vetor a cada pequeno grupo de pessoas.</translation>
    </message>
    <message>
        <source>At 0.5 the release is fitted to your inference limit. Higher hides more and keeps less. At 0 people are only grouped.</source>
        <translation>Em 0,5 a liberação é ajustada ao seu limite de inferência. Valores maiores ocultam mais e mantêm menos. Em 0 as pessoas são só agrupadas.</translation>
    </message>
    <message>
        <source>Learning what can be kept</source>
        <translation>Aprendendo o que pode ser mantido</translation>
    </message>
    <message>
        <source>Upgrading the project</source>
        <translation>Atualizando o projeto</translation>
    </message>
    <message>
        <source>this project is read-only.</source>
        <translation>este projeto é somente leitura.</translation>
    </message>
    <message>
        <source>this package&apos;s project is no longer at %1. Move it back, or name the project itself.</source>
        <translation>o projeto deste pacote não está mais em %1. Mova-o de volta, ou indique o próprio projeto.</translation>
    </message>
    <message>
        <source>%1 codes are not in MIMIC&apos;s dictionaries, so they stand for their own names.</source>
        <translation>%1 códigos não estão nos dicionários do MIMIC, por isso servem como seus próprios nomes.</translation>
    </message>
    <message>
        <source>%1 could be day first or month first. It was read month first; set the date order (--dates) if that is wrong.</source>
        <translation>%1 pode começar pelo dia ou pelo mês. Foi lido com o mês antes; defina a ordem das datas (--dates) se estiver errado.</translation>
    </message>
    <message>
        <source>%1 is day first, but earlier dates were read month first. Set the date order (--dates).</source>
        <translation>%1 começa pelo dia, mas datas anteriores foram lidas com o mês antes. Defina a ordem das datas (--dates).</translation>
    </message>
    <message>
        <source>These measures come in units that do not convert into each other, so each unit has its own thirds: %1.</source>
        <translation>Estas medidas vêm em unidades que não se convertem entre si, por isso cada unidade tem seus próprios terços: %1.</translation>
    </message>
    <message>
        <source>%1 patients have a death with no date, or too rough a one to tell if they lived through the index date and the window. They were left out: %2.</source>
        <translation>%1 pacientes têm um óbito sem data, ou com data imprecisa demais para saber se viveram até a data de referência e por toda a janela. Ficaram de fora: %2.</translation>
    </message>
    <message>
        <source>the file was not read.</source>
        <translation>o arquivo não foi lido.</translation>
    </message>
    <message>
        <source>no patients were found. Health records need Synthea&apos;s or MIMIC&apos;s patients.csv, OMOP&apos;s table &quot;person&quot;, or FHIR files in JSON with Patient resources.</source>
        <translation>nenhum paciente foi encontrado. Prontuários precisam do patients.csv do Synthea ou do MIMIC, da tabela &quot;person&quot; do OMOP ou de arquivos FHIR em JSON com recursos Patient.</translation>
    </message>
    <message>
        <source>This version no longer has %1 as it made this run, so the run cannot be made again.</source>
        <translation>Esta versão já não tem %1 na forma em que fez esta execução, por isso ela não pode ser refeita.</translation>
    </message>
    <message>
        <source>The split is 50/30/20, and 30% of the training people disclose. The baselines infer the unknown values with their own architecture, which is also their attack, and then use them as a feature. A GCN attacks the release of dp-gcn.</source>
        <translation>A divisão é 50/30/20, e 30% das pessoas de treino revelam o valor. As linhas de base inferem os valores desconhecidos com sua própria arquitetura, que é também seu ataque, e depois os usam como atributo. Uma GCN ataca a liberação de dp-gcn.</translation>
    </message>
    <message>
        <source>the embedding</source>
        <translation>o embedding</translation>
    </message>
    <message>
        <source>the features</source>
        <translation>os atributos</translation>
    </message>
    <message>
        <source>Before: %1, not audited</source>
        <translation>Antes: %1, sem auditoria</translation>
    </message>
    <message>
        <source>Before: %1, leakage %2</source>
        <translation>Antes: %1, vazamento %2</translation>
    </message>
    <message>
        <source>After: %1, provisional leakage %2</source>
        <translation>Depois: %1, vazamento provisório %2</translation>
    </message>
    <message>
        <source>After: %1, leakage %2</source>
        <translation>Depois: %1, vazamento %2</translation>
    </message>
    <message>
        <source>Rows with the same %1 are taken as one person&apos;s, and stay on one side of every split.</source>
        <translation>Linhas com o mesmo %1 são tomadas como de uma só pessoa, e ficam do mesmo lado de toda divisão.</translation>
    </message>
    <message>
        <source>%1 of %2 rows are identical to an earlier one. They are taken as one person&apos;s, and stay on one side of every split.</source>
        <translation>%1 de %2 linhas são idênticas a uma anterior. São tomadas como de uma só pessoa, e ficam do mesmo lado de toda divisão.</translation>
    </message>
    <message>
        <source>Drawing the synthetic table</source>
        <translation>Sorteando a tabela sintética</translation>
    </message>
    <message>
        <source>%1 new people are too few for a cohort of %2. They wait in the project, and go with the next batch. Nothing was written to send.</source>
        <translation>%1 novas pessoas são poucas para uma coorte de %2. Elas aguardam no projeto, e vão com o próximo lote. Nada foi escrito para enviar.</translation>
    </message>
    <message>
        <source>Run %1 was refused, and nothing was written to send.</source>
        <translation>A execução %1 foi recusada, e nada foi escrito para enviar.</translation>
    </message>
    <message>
        <source>this project is read-only, so it could not record what is sent.</source>
        <translation>este projeto é somente leitura, então não poderia registrar o que é enviado.</translation>
    </message>
    <message>
        <source>The project&apos;s copy %1 cannot be found, so what was sent from there is unknown.</source>
        <translation>A cópia do projeto %1 não foi encontrada, então não se sabe o que foi enviado de lá.</translation>
    </message>
    <message>
        <source>Its report is in %1.</source>
        <translation>Seu relatório está em %1.</translation>
    </message>
    <message>
        <source>Your own copy of run %1 is in %2. It has real ids, and is not for a recipient.</source>
        <translation>Sua própria cópia da execução %1 está em %2. Ela tem ids reais, e não é para um destinatário.</translation>
    </message>
    <message>
        <source>Something was sent or withdrawn after this report was written. Write it again.</source>
        <translation>Algo foi enviado ou retirado depois que este relatório foi escrito. Escreva-o de novo.</translation>
    </message>
    <message>
        <source>%1 people are waiting for the next batch.</source>
        <translation>%1 pessoas aguardam o próximo lote.</translation>
    </message>
    <message>
        <source>These files could not be cleaned, and may still tell of them, as may a report beside them: %1.</source>
        <translation>Estes arquivos não puderam ser limpos, e ainda podem informar sobre elas, assim como um relatório ao lado deles: %1.</translation>
    </message>
    <message>
        <source>It is my own copy, with real ids, and not for a recipient</source>
        <translation>É minha própria cópia, com ids reais, e não para um destinatário</translation>
    </message>
    <message>
        <source>A file for a recipient is assessed as it would be sent, and is written only if it is within your limits. Keep the key to yourself.</source>
        <translation>Um arquivo para um destinatário é avaliado tal como seria enviado, e só é escrito se estiver dentro dos seus limites. Guarde a chave para você.</translation>
    </message>
    <message>
        <source>Where is the data from?</source>
        <translation>De onde vêm os dados?</translation>
    </message>
    <message>
        <source>When was it collected?</source>
        <translation>Quando foram coletados?</translation>
    </message>
    <message>
        <source>On what legal basis?</source>
        <translation>Com que base legal?</translation>
    </message>
    <message>
        <source>How long may they keep it?</source>
        <translation>Por quanto tempo podem guardá-los?</translation>
    </message>
    <message>
        <source>Why these limits?</source>
        <translation>Por que estes limites?</translation>
    </message>
    <message>
        <source>If empty, as the project was last told</source>
        <translation>Se vazio, vale o último informado ao projeto</translation>
    </message>
    <message>
        <source>Make the links differentially private at this ε. Lower is more private.</source>
        <translation>Protege as ligações com privacidade diferencial neste ε. Quanto menor, mais privado.</translation>
    </message>
    <message>
        <source>The δ of private links; by default a power of ten, at most 1 / (100 × people).</source>
        <translation>O δ das ligações privadas; por padrão, uma potência de dez, no máximo 1 / (100 × pessoas).</translation>
    </message>
    <message>
        <source>--link-total needs a number above 0, or none, not %1.</source>
        <translation>--link-total precisa de um número maior que 0, ou de none, e não de %1.</translation>
    </message>
    <message>
        <source>The most ε that all sendings may spend on the links; by default that of the first.</source>
        <translation>O maior ε que todos os envios podem gastar com as ligações; por padrão, o do primeiro.</translation>
    </message>
    <message>
        <source>New people keep the δ of the earlier ones.</source>
        <translation>As novas pessoas mantêm o δ das anteriores.</translation>
    </message>
    <message>
        <source>their links</source>
        <translation>suas ligações</translation>
    </message>
    <message>
        <source>the secret itself</source>
        <translation>o próprio segredo</translation>
    </message>
    <message>
        <source>all else</source>
        <translation>todo o resto</translation>
    </message>
    <message>
        <source>Explaining the leak</source>
        <translation>Explicando o vazamento</translation>
    </message>
    <message>
        <source>There are too few people to attack.</source>
        <translation>Há pessoas de menos para atacar.</translation>
    </message>
    <message>
        <source>The best attacker (%1) tells %2 from the rest with AUC %3, against %4 without the release.</source>
        <translation>O melhor atacante (%1) distingue %2 dos demais com AUC %3, contra %4 sem a liberação.</translation>
    </message>
    <message>
        <source>That could be chance.</source>
        <translation>Isso pode ser acaso.</translation>
    </message>
    <message>
        <source>%1 risk is at most %2; the limit is %3</source>
        <translation>%1: risco de no máximo %2; o limite é %3</translation>
    </message>
    <message>
        <source>%1 risk %2 is over the limit of %3</source>
        <translation>%1: o risco %2 passa do limite de %3</translation>
    </message>
    <message>
        <source>%1 people can be picked out: %2 of those guesses are right, against %3</source>
        <translation>%1 pessoas podem ser apontadas: %2 desses palpites estão certos, contra %3</translation>
    </message>
    <message>
        <source>%1 risk may be as high as %2; the limit is %3</source>
        <translation>%1: o risco pode chegar a %2; o limite é %3</translation>
    </message>
    <message>
        <source>%1 risk cannot be measured on so few people</source>
        <translation>%1: o risco não pode ser medido com tão poucas pessoas</translation>
    </message>
    <message>
        <source>%1 risk cannot be bounded for this release</source>
        <translation>%1: o risco não pode ser delimitado nesta liberação</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sem %1</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 a %3</translation>
    </message>
    <message>
        <source>This release uses the links with no noise, and your total for them is ε = %1. Make its links private, or lift the total (--link-total none).</source>
        <translation>Esta liberação usa as ligações sem ruído, e o seu total para elas é ε = %1. Torne as ligações privadas ou remova o total (--link-total none).</translation>
    </message>
    <message>
        <source>An earlier release used the links with no noise, so no total can hold for them. To send this one even so, lift the total (--link-total none).</source>
        <translation>Uma liberação anterior usou as ligações sem ruído, por isso nenhum total pode valer para elas. Para enviar esta mesmo assim, remova o total (--link-total none).</translation>
    </message>
    <message>
        <source>With what was sent before, this would spend ε = %1 on the links, and your total is %2. Send a run whose noise was sent before, or raise the total (--link-total).</source>
        <translation>Com o que já foi enviado, isto gastaria ε = %1 com as ligações, e o seu total é %2. Envie uma execução cujo ruído já foi enviado ou aumente o total (--link-total).</translation>
    </message>
    <message>
        <source>The links got no noise here, and the owner has lifted their total.</source>
        <translation>Aqui as ligações não receberam ruído, e o proprietário removeu o total delas.</translation>
    </message>
    <message>
        <source>Adding or removing any one link changes the chance of any conclusion from this release by at most a factor of %1, plus %2, whatever the attacker knows (edge differential privacy, ε = %3, δ = %2).</source>
        <translation>Acrescentar ou remover uma ligação qualquer muda a chance de qualquer conclusão tirada desta liberação no máximo por um fator de %1, mais %2, saiba o atacante o que souber (privacidade diferencial de arestas, ε = %3, δ = %2).</translation>
    </message>
    <message>
        <source>Another release of this project used the links with no noise, so this does not hold for someone who has both.</source>
        <translation>Outra liberação deste projeto usou as ligações sem ruído, por isso isto não vale para quem tem as duas.</translation>
    </message>
    <message>
        <source>With all that this project has sent, ε is %1; the owner has set no total.</source>
        <translation>Com tudo o que este projeto enviou, ε é %1; o proprietário não definiu um total.</translation>
    </message>
    <message>
        <source>With all that this project has sent, ε is %1, of the owner&apos;s total of %2.</source>
        <translation>Com tudo o que este projeto enviou, ε é %1, de um total de %2 definido pelo proprietário.</translation>
    </message>
    <message>
        <source>This does not cover the people&apos;s own columns, links that those columns predict, or the choice among releases, which was made with the true links.</source>
        <translation>Isto não cobre as colunas das próprias pessoas, as ligações que essas colunas preveem nem a escolha entre liberações, que foi feita com as ligações verdadeiras.</translation>
    </message>
    <message>
        <source>%1, with links private at ε = %2</source>
        <translation>%1, com ligações privadas em ε = %2</translation>
    </message>
    <message>
        <source>Pinned views</source>
        <translation>Vistas fixadas</translation>
    </message>
    <message>
        <source>(%1; run %2)</source>
        <translation>(%1; execução %2)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisão</translation>
    </message>
    <message>
        <source>The table of runs</source>
        <translation>A tabela de execuções</translation>
    </message>
    <message>
        <source>%1 of %2 settings. Over seeds, a figure is the mean and a standard deviation, and the decision is the gravest.</source>
        <translation>%1 de %2 configurações. Entre sementes, um número é a média com um desvio-padrão, e a decisão é a mais grave.</translation>
    </message>
    <message>
        <source>The mean and standard deviation of the runs of %1 at each %2.</source>
        <translation>A média e o desvio-padrão das execuções de %1 em cada %2.</translation>
    </message>
    <message>
        <source>What each parameter does</source>
        <translation>O que cada parâmetro faz</translation>
    </message>
    <message>
        <source>No group is more exposed than the rest, beyond chance.</source>
        <translation>Nenhum grupo está mais exposto que os demais, além do acaso.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Who is exposed, and why</source>
        <translation>Quem está exposto, e por quê</translation>
    </message>
    <message>
        <source>To an attacker who has only the release, and guesses %1:</source>
        <translation>Para um atacante que só tem a liberação e adivinha %1:</translation>
    </message>
    <message>
        <source>What carries the secret</source>
        <translation>O que carrega o segredo</translation>
    </message>
    <message>
        <source>Share of what the attacker learns</source>
        <translation>Parte do que o atacante aprende</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Clearly more exposed</source>
        <translation>Claramente mais expostos</translation>
    </message>
    <message>
        <source>Clearly less exposed</source>
        <translation>Claramente menos expostos</translation>
    </message>
    <message>
        <source>The links cannot be made private in an embedding that was made elsewhere: it may have read them with no noise.</source>
        <translation>As ligações não podem ser tornadas privadas em um embedding criado em outro lugar: ele pode tê-las lido sem ruído.</translation>
    </message>
    <message>
        <source>Links&apos; ε</source>
        <translation>ε das ligações</translation>
    </message>
    <message>
        <source>The proven bound on what the release tells of any one link. Lower is more private. Runs without private links have none.</source>
        <translation>O limite demonstrado do que a liberação revela de uma ligação qualquer. Quanto menor, mais privado. Execuções sem ligações privadas não o têm.</translation>
    </message>
    <message>
        <source>community</source>
        <translation>comunidade</translation>
    </message>
    <message>
        <source>there are no links to keep private.</source>
        <translation>não há ligações a manter privadas.</translation>
    </message>
    <message>
        <source>Summing over the links, with noise</source>
        <translation>Somando pelas ligações, com ruído</translation>
    </message>
    <message>
        <source>The links&apos; ε</source>
        <translation>O ε das ligações</translation>
    </message>
    <message>
        <source>The links&apos; δ</source>
        <translation>O δ das ligações</translation>
    </message>
    <message>
        <source>The links of a similarity graph cannot be made private: they follow from the people&apos;s own columns, which get no noise.</source>
        <translation>As ligações de um grafo de similaridade não podem ser tornadas privadas: elas decorrem das colunas das próprias pessoas, que não recebem ruído.</translation>
    </message>
    <message>
        <source>Links to clinical texts or to other things cannot be made private: they are the people&apos;s own features, which get no noise.</source>
        <translation>Ligações a textos clínicos ou a outras coisas não podem ser tornadas privadas: elas são os atributos das próprias pessoas, que não recebem ruído.</translation>
    </message>
    <message>
        <source>Weighted links cannot be made private: the proof needs every link to count as one. Read them without their weights.</source>
        <translation>Ligações com pesos não podem ser tornadas privadas: a demonstração exige que cada ligação conte como uma. Leia-as sem os pesos.</translation>
    </message>
    <message>
        <source>New people&apos;s links are as private as those of run %1, which was not made at ε = %2.</source>
        <translation>As ligações das novas pessoas são tão privadas quanto as da execução %1, que não foi feita com ε = %2.</translation>
    </message>
    <message>
        <source>Run %1 already has two methods, so cohorts cannot follow them. Start from a run of one method.</source>
        <translation>A execução %1 já tem dois métodos, então coortes não podem segui-los. Parta de uma execução de um só método.</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>Opções de importação</translation>
    </message>
    <message>
        <source>Study options</source>
        <translation>Opções do estudo</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Values that mean unknown</source>
        <translation>Valores que significam desconhecido</translation>
    </message>
    <message>
        <source>Values to keep as real</source>
        <translation>Valores a manter como reais</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Ignore the related texts</source>
        <translation>Ignorar os textos relacionados</translation>
    </message>
    <message>
        <source>Audit an embedding of some of the people</source>
        <translation>Auditar um embedding de parte das pessoas</translation>
    </message>
    <message>
        <source>Pass findings that have too few people to be judged</source>
        <translation>Aprovar achados com pessoas de menos para serem julgados</translation>
    </message>
    <message>
        <source>Columns whose units are unchanged</source>
        <translation>Colunas cujas unidades não mudaram</translation>
    </message>
    <message>
        <source>Send no labels</source>
        <translation>Não enviar rótulos</translation>
    </message>
    <message>
        <source>(see “%1”)</source>
        <translation>(veja “%1”)</translation>
    </message>
    <message>
        <source>Alike across links</source>
        <translation>Semelhança nas ligações</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>A release that follows a slider. Its quick attackers can only be compared with each other.</source>
        <translation>Uma liberação que acompanha um controle deslizante. Seus atacantes rápidos só podem ser comparados entre si.</translation>
    </message>
    <message>
        <source>your limit</source>
        <translation>seu limite</translation>
    </message>
    <message>
        <source>Pin a view to the report</source>
        <translation>Fixar uma vista no relatório</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>Choose one, or two with Ctrl.</source>
        <translation>Escolha uma, ou duas com Ctrl.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Your input files are never changed. Remove them from these yourself: %1.</source>
        <translation>Seus arquivos de entrada nunca são alterados. Remova você mesmo essas pessoas destes: %1.</translation>
    </message>
    <message>
        <source>The files that were sent are unchanged, so that they still match the signed report.</source>
        <translation>Os arquivos que foram enviados não mudaram, para que continuem correspondendo ao relatório assinado.</translation>
    </message>
    <message>
        <source>The default was not shown to be within your limits, so %1 was taken.</source>
        <translation>Não se mostrou que o padrão está dentro dos seus limites, por isso foi usado %1.</translation>
    </message>
    <message>
        <source>%1, above all of %2</source>
        <translation>%1, sobretudo de %2</translation>
    </message>
    <message>
        <source>None of the releases tried (%1) is within your limits. The result is that of %2.</source>
        <translation>Nenhuma das liberações testadas (%1) está dentro dos seus limites. O resultado é o de %2.</translation>
    </message>
    <message>
        <source>OpenSSL could not compute a hash.</source>
        <translation>O OpenSSL não conseguiu calcular um hash.</translation>
    </message>
    <message>
        <source>from all of a person&apos;s rows</source>
        <translation>a partir de todas as linhas de uma pessoa</translation>
    </message>
    <message>
        <source>blend over all of a person&apos;s rows</source>
        <translation>combinação de todas as linhas de uma pessoa</translation>
    </message>
    <message>
        <source>the id %1 has a different row on line %2. If a person has several rows, number the rows instead, and group them by person (--id &quot;&quot; --group %3).</source>
        <translation>o id %1 tem uma linha diferente na linha %2. Se uma pessoa tem várias linhas, numere as linhas e agrupe-as por pessoa (--id &quot;&quot; --group %3).</translation>
    </message>
    <message>
        <source>%1 names one person, and a row of another. For the person, write %2.</source>
        <translation>%1 designa uma pessoa e também uma linha de outra. Para a pessoa, escreva %2.</translation>
    </message>
    <message>
        <source>Some have several rows, which makes %1 in all. You cannot tell whose a row is, so folds of these rows can flatter a model. Test it on your own people.</source>
        <translation>Algumas têm várias linhas, num total de %1. Você não sabe de quem é cada linha, por isso a validação cruzada nelas pode favorecer um modelo. Teste-o nas suas próprias pessoas.</translation>
    </message>
    <message>
        <source>That is every row with %1 (%2), and any that comes later.</source>
        <translation>Isso abrange todas as linhas com %1 (%2) e as que vierem depois.</translation>
    </message>
    <message>
        <source>There is no id column, so people who were sent before are recognised only if several come again with the same values.</source>
        <translation>Não há coluna de id, então quem já foi enviado só é reconhecido se várias pessoas voltarem com os mesmos valores.</translation>
    </message>
    <message>
        <source>Several files have a row %1. Name the one that you mean: %2.</source>
        <translation>Vários arquivos têm uma linha %1. Indique qual você quer: %2.</translation>
    </message>
    <message>
        <source>the project knows these people from %1, which had no id column. To tie them to what was sent or withdrawn, read this table with --id &quot;&quot; --ignore %2.</source>
        <translation>o projeto conhece estas pessoas de %1, que não tinha coluna de id. Para ligá-las ao que foi enviado ou retirado, leia esta tabela com --id &quot;&quot; --ignore %2.</translation>
    </message>
    <message>
        <source>%1 rows have the values of people in %2, and are taken for those people.</source>
        <translation>%1 linhas têm os valores de pessoas de %2 e são tratadas como essas pessoas.</translation>
    </message>
    <message>
        <source>%1: all the releases together have a risk of %2.</source>
        <translation>%1: todas as liberações juntas têm um risco de %2.</translation>
    </message>
    <message>
        <source>This release adds no more than you accept, but the total may be over the limit. %1</source>
        <translation>Esta liberação não acrescenta mais do que você aceita, mas o total pode estar acima do limite. %1</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>no total</translation>
    </message>
    <message>
        <source>All the releases together have a risk of %1.</source>
        <translation>Todas as liberações juntas têm um risco de %1.</translation>
    </message>
    <message>
        <source>Many of these ids came before, but with other values. If %1 only counts the rows, pass --id &quot;&quot;.</source>
        <translation>Muitos destes ids já vieram antes, mas com outros valores. Se %1 apenas conta as linhas, use --id &quot;&quot;.</translation>
    </message>
    <message>
        <source>%1 ids are taken for earlier ones that differ only in zeros, such as %2 for %3.</source>
        <translation>%1 ids são tratados como ids anteriores que só diferem em zeros, como %2 por %3.</translation>
    </message>
    <message>
        <source>An earlier release of these people hid %1, and this one does not. If its recipient could get this one too, name that as sensitive again.</source>
        <translation>Uma liberação anterior destas pessoas ocultou %1, e esta não oculta. Se o destinatário daquela puder obter esta também, marque isso como sensível de novo.</translation>
    </message>
    <message>
        <source>With no ids, those who were withdrawn from %1 cannot be told from the new people here. Make sure that they are not among them.</source>
        <translation>Sem ids, quem foi retirado de %1 não pode ser distinguido das pessoas novas daqui. Confira que essas pessoas não estão entre elas.</translation>
    </message>
    <message>
        <source>%1: all the releases together expose some people.</source>
        <translation>%1: todas as liberações juntas expõem algumas pessoas.</translation>
    </message>
    <message>
        <source>Your limits hold for all the releases of these people together, and the earlier ones have used part of them. A run that was sent before can be shared again at no cost, and may keep more.</source>
        <translation>Seus limites valem para todas as liberações dessas pessoas em conjunto, e as anteriores já usaram parte deles. Uma execução já enviada pode ser compartilhada de novo sem custo, e talvez preserve mais.</translation>
    </message>
    <message>
        <source>A map of their own may fit these people: share them in this project (--project). The recipient&apos;s models on the synthetic table will carry over, but not those on the vectors.</source>
        <translation>Um mapa próprio talvez sirva a essas pessoas: compartilhe-as neste projeto (--project). Os modelos do destinatário sobre a tabela sintética continuarão valendo, mas não os sobre os vetores.</translation>
    </message>
    <message>
        <source>this key is of another table, in which %1 was someone else. Choose another name for the release.</source>
        <translation>esta chave é de outra tabela, na qual %1 era outra pessoa. Escolha outro nome para a liberação.</translation>
    </message>
    <message>
        <source>Read all the values that are named for this column as one class.</source>
        <translation>Lê como uma só classe todos os valores indicados para esta coluna.</translation>
    </message>
    <message>
        <source>In %1, these classes are too small for it: %2. Merge them with each other or with a larger one (--merge).</source>
        <translation>Em %1, estas classes são pequenas demais para ele: %2. Funda-as entre si ou com uma maior (--merge).</translation>
    </message>
    <message>
        <source>the column %1 is not read as categories, so its values cannot be merged (--merge).</source>
        <translation>a coluna %1 não é lida como categorias, então seus valores não podem ser fundidos (--merge).</translation>
    </message>
    <message>
        <source>In the column %1, no one has the value %2 that was to be merged (--merge).</source>
        <translation>Na coluna %1, ninguém tem o valor %2 que seria fundido (--merge).</translation>
    </message>
    <message>
        <source>Values to merge</source>
        <translation>Valores a fundir</translation>
    </message>
    <message>
        <source>In the column %1, some values were merged into one class (--merge). A decision vouches for that class, and not for each of them.</source>
        <translation>Na coluna %1, alguns valores foram fundidos em uma só classe (--merge). Uma decisão responde por essa classe, e não por cada um deles.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margem</translation>
    </message>
    <message>
        <source>How far below your inference limit the training aims, as a share of it. A new margin needs new training.</source>
        <translation>Quanto abaixo do seu limite de inferência o treinamento mira, como fração dele. Uma nova margem exige novo treinamento.</translation>
    </message>
</context>
<context>
    <name>gv::ThreatsView</name>
    <message>
        <source>Sensitive column</source>
        <translation>Coluna sensível</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The release alone, in detail</source>
        <translation>Só a liberação, em detalhe</translation>
    </message>
    <message>
        <source>Leakage is the AUC of the worst attacker: 0.5 is a coin toss, and 1 is certainty. Select a row to see all its attackers.</source>
        <translation>O vazamento é a AUC do pior atacante: 0.5 é cara ou coroa, e 1 é certeza. Selecione uma linha para ver todos os seus atacantes.</translation>
    </message>
    <message>
        <source>Choose an assessed run to see its findings.</source>
        <translation>Escolha uma execução avaliada para ver seus achados.</translation>
    </message>
</context>
<context>
    <name>gv::TradeoffPlot</name>
    <message>
        <source>No run has both of these figures.</source>
        <translation>Nenhuma execução tem estas duas medidas.</translation>
    </message>
    <message>
        <source>unprotected</source>
        <translation>sem proteção</translation>
    </message>
    <message>
        <source>— Pareto front</source>
        <translation>— Fronteira de Pareto</translation>
    </message>
    <message>
        <source>✓ within limits</source>
        <translation>✓ dentro dos limites</translation>
    </message>
    <message>
        <source>Trade-off plot</source>
        <translation>Gráfico de compromisso</translation>
    </message>
    <message>
        <source>Each assessed run adds a point here. The best lie at the top left.</source>
        <translation>Cada execução avaliada acrescenta um ponto aqui. As melhores ficam no alto à esquerda.</translation>
    </message>
</context>
<context>
    <name>gv::TrainingPanel</name>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>The chosen run&apos;s losses. For a run that was just trained, the slider steps through its pictures, and the dots show what quick attackers found.</source>
        <translation>As perdas da execução escolhida. Numa execução recém-treinada, o controle percorre suas imagens, e os pontos mostram o que atacantes rápidos acharam.</translation>
    </message>
</context>
<context>
    <name>gv::WelcomePage</name>
    <message>
        <source>Open the example</source>
        <translation>Abrir o exemplo</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir arquivos…</translation>
    </message>
    <message>
        <source>Open health records…</source>
        <translation>Abrir prontuários…</translation>
    </message>
    <message>
        <source>Graphveil makes embeddings of people that hide a sensitive column and keep what the data is for. Then it attacks them, to show what still leaks.</source>
        <translation>O Graphveil cria embeddings de pessoas que ocultam uma coluna sensível e preservam a finalidade dos dados. Depois os ataca, para mostrar o que ainda vaza.</translation>
    </message>
    <message>
        <source>A synthetic clinic network, in which low income hides behind other columns.</source>
        <translation>A rede sintética de uma clínica, em que a baixa renda se esconde atrás de outras colunas.</translation>
    </message>
    <message>
        <source>A node table with its edge list, a graph file, or a project.</source>
        <translation>Uma tabela de nós com sua lista de arestas, um arquivo de grafo ou um projeto.</translation>
    </message>
    <message>
        <source>You can also drop files or a folder on this window. Your data never leaves this computer.</source>
        <translation>Você também pode soltar arquivos ou uma pasta nesta janela. Seus dados nunca saem deste computador.</translation>
    </message>
    <message>
        <source>Recover the unsaved runs of %1</source>
        <translation>Recuperar as execuções não salvas de %1</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>Reabrir %1</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projetos recentes</translation>
    </message>
    <message>
        <source>A folder of Synthea, FHIR, OMOP or MIMIC files.</source>
        <translation>Uma pasta de arquivos Synthea, FHIR, OMOP ou MIMIC.</translation>
    </message>
    <message>
        <source>Can you share this data?</source>
        <translation>Você pode compartilhar estes dados?</translation>
    </message>
</context>
<context>
    <name>gv::WhyWhoView</name>
    <message>
        <source>The attack to explain</source>
        <translation>O ataque a explicar</translation>
    </message>
    <message>
        <source>Rerun without</source>
        <translation>Refazer sem</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>What the release keeps that carries the secret to this attacker. “The secret itself” is what it holds beyond any column or link.</source>
        <translation>O que a liberação mantém e que leva o segredo a este atacante. “O próprio segredo” é o que ela contém além de qualquer coluna ou ligação.</translation>
    </message>
    <message>
        <source>Who?</source>
        <translation>Quem?</translation>
    </message>
    <message>
        <source>Groups by any column, condition, community or pair of them. One is listed only if it is more exposed than the rest beyond chance. Click it to select its people.</source>
        <translation>Grupos por qualquer coluna, condição, comunidade ou par delas. Um grupo só é listado se está mais exposto que os demais além do acaso. Clique nele para selecionar suas pessoas.</translation>
    </message>
    <message>
        <source>Map of exposure</source>
        <translation>Mapa da exposição</translation>
    </message>
    <message>
        <source>The most exposed people</source>
        <translation>As pessoas mais expostas</translation>
    </message>
    <message>
        <source>How sure the attacker is of each person&apos;s true value, with the release and without.</source>
        <translation>Quanta certeza o atacante tem do valor verdadeiro de cada pessoa, com e sem a liberação.</translation>
    </message>
    <message>
        <source>%1: risk %2</source>
        <translation>%1: risco %2</translation>
    </message>
    <message>
        <source>The attacker who won is being run again.</source>
        <translation>O atacante vencedor está sendo executado de novo.</translation>
    </message>
    <message>
        <source>Choose an assessed run to see why it leaks, and about whom.</source>
        <translation>Escolha uma execução avaliada para ver por que ela vaza, e sobre quem.</translation>
    </message>
    <message>
        <source>Nothing is shown to carry the secret.</source>
        <translation>Nada se mostra portador do segredo.</translation>
    </message>
    <message>
        <source>The graph alone gives AUC %1, so keep it private.</source>
        <translation>Só o grafo já dá AUC %1; mantenha-o privado.</translation>
    </message>
    <message>
        <source>The task&apos;s answer alone implies AUC %1.</source>
        <translation>A resposta da tarefa, por si só, implica AUC %1.</translation>
    </message>
    <message>
        <source>Everyone: no group stands out</source>
        <translation>Todos: nenhum grupo se destaca</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Exposure
The share of the attacker&apos;s doubt about these people that the release removes.</source>
        <translation>Exposição
A parte da dúvida do atacante sobre estas pessoas que a liberação remove.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Truth</source>
        <translation>Verdade</translation>
    </message>
    <message>
        <source>With the release</source>
        <translation>Com a liberação</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sem</translation>
    </message>
    <message>
        <source>The most exposed groups</source>
        <translation>Os grupos mais expostos</translation>
    </message>
    <message>
        <source>Share of the leak</source>
        <translation>Parte do vazamento</translation>
    </message>
</context>
<context>
    <name>gv::Workbench</name>
    <message>
        <source>Saving</source>
        <translation>Salvando</translation>
    </message>
    <message>
        <source>The project is saved in %1. Each further run is saved as it finishes.</source>
        <translation>O projeto está salvo em %1. Cada nova execução é salva ao terminar.</translation>
    </message>
</context>
<context>
    <name>gv::WorkspacePage</name>
    <message>
        <source>The run to compare with</source>
        <translation>A execução com que comparar</translation>
    </message>
    <message>
        <source>Pin…</source>
        <translation>Fixar…</translation>
    </message>
    <message>
        <source>Pin a view to the report</source>
        <translation>Fixar uma vista no relatório</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>The selected people</source>
        <translation>As pessoas selecionadas</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Why and who</source>
        <translation>Por que e quem</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Ameaças</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Seleção</translation>
    </message>
    <message>
        <source>Selected people and filter</source>
        <translation>Pessoas selecionadas e filtro</translation>
    </message>
    <message>
        <source>Beside: the embedding</source>
        <translation>Ao lado: o embedding</translation>
    </message>
    <message>
        <source>Beside: the features</source>
        <translation>Ao lado: os atributos</translation>
    </message>
    <message>
        <source>Beside: %1</source>
        <translation>Ao lado: %1</translation>
    </message>
</context>
</TS>
