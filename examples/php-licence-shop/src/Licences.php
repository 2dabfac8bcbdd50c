<?php

declare(strict_types=1);

/** One key for each one-off order, and one for each subscription. */
final class Licences
{
    private readonly PDO $db;

    public function __construct(string $path)
    {
        $this->db = new PDO("sqlite:$path", options: [PDO::ATTR_DEFAULT_FETCH_MODE => PDO::FETCH_ASSOC]);
        $this->db->exec(file_get_contents(__DIR__ . '/schema.sql'));
    }

    /** A notice can come twice. Its work commits together with the record of having seen it. */
    public function unlessSeen(string $subject, int $sequence, callable $work): void
    {
        $this->db->beginTransaction();
        $isNews = $this->run(
            'INSERT INTO notices_seen VALUES (?, ?)
             ON CONFLICT (subject) DO UPDATE SET sequence = excluded.sequence WHERE sequence < excluded.sequence',
            [$subject, $sequence],
        )->rowCount() > 0;
        if ($isNews) {
            $work();
        }
        $this->db->commit();
    }

    /** @param string[] $sales Every id that the sale's key may be filed under. A new key gets the first. */
    public function update(
        array $sales,
        string $account,
        array $items,
        bool $active,
        ?string $expiresAt,
        bool $mayIssue,
    ): void {
        $products = [];
        foreach ($items as ['productId' => $productId, 'quantity' => $quantity]) {
            $products[$productId] = ($products[$productId] ?? 0) + $quantity;
        }
        $state = [$account, json_encode((object) $products), (int) $active, $expiresAt];
        $hasKey = $this->run(
            'UPDATE licences SET account = ?, products = ?, active = ?, expires_at = ?
             WHERE sale IN (SELECT value FROM json_each(?))',
            [...$state, json_encode(array_values($sales))],
        )->rowCount() > 0;
        if ($hasKey || !$mayIssue) {
            return;
        }
        $key = implode('-', str_split(strtoupper(bin2hex(random_bytes(12))), 6));
        $this->run(
            'INSERT INTO licences (account, products, active, expires_at, key, sale) VALUES (?, ?, ?, ?, ?, ?)',
            [...$state, $key, $sales[0]],
        );
    }

    public function withKey(string $key): ?array
    {
        return $this->read('SELECT * FROM licences WHERE key = ?', $key)[0] ?? null;
    }

    public function ofAccount(string $account): array
    {
        return $this->read('SELECT * FROM licences WHERE account = ?', $account);
    }

    private function read(string $sql, string $value): array
    {
        return array_map(fn (array $row) => [
            ...$row,
            'products' => json_decode($row['products'], true),
            'valid' => $row['active'] && ($row['expires_at'] === null || new DateTime($row['expires_at']) > new DateTime()),
        ], $this->run($sql, [$value])->fetchAll());
    }

    private function run(string $sql, array $values): PDOStatement
    {
        $statement = $this->db->prepare($sql);
        $statement->execute($values);
        return $statement;
    }
}
